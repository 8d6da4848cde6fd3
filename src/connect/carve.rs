//! Turns plans into tiles. Carving only ever adds floor, and walls are derived from it afterwards, so bends, junctions and
//! crossings need no special case.

use crate::base::diagnostic::Error;
use crate::model::{Context, Terrain};

pub(crate) fn rooms(Context { map, rooms, .. }: &mut Context) -> Result<(), Error> {
    rooms.iter().for_each(|room| map.fill(room.floor, Terrain::Floor));
    Ok(())
}

pub(crate) fn corridors(Context { map, edges, .. }: &mut Context) -> Result<(), Error> {
    edges.iter().flat_map(|edge| &edge.rects).for_each(|&rect| map.fill(rect, Terrain::Floor));
    Ok(())
}

/// Makes wall of whatever is solid beside floor, diagonals included. It takes eight tiles at a time, as one word.
pub(crate) fn walls(Context { map, .. }: &mut Context) -> Result<(), Error> {
    const _: () = assert!(Terrain::Floor as u8 & Terrain::Door as u8 == 1 && Terrain::Wall as u8 == 2);
    const WALKABLE: u64 = u64::from_le_bytes([1; 8]);
    let (width, height) = (map.width as usize, map.height as usize);
    // A row and its neighbours, each with a solid word to spare at its end.
    let mut rows: [_; 3] = std::array::from_fn(|_| vec![[0; 8]; width.div_ceil(8) + 1]);
    for y in 0..=height {
        let [above, row, below] = &mut rows;
        std::mem::swap(above, row);
        std::mem::swap(row, below);
        match map.tiles.get(y * width..(y + 1) * width) {
            Some(tiles) => below.as_flattened_mut()[..width].copy_from_slice(tiles),
            None => below.fill([0; 8]),
        }
        let Some(y) = y.checked_sub(1) else { continue };
        let word = u64::from_le_bytes;
        let (mut west, mut middle) = (0, word(above[0]) | word(row[0]) | word(below[0]));
        for at in 1..row.len() {
            let (east, tiles) = (word(above[at]) | word(row[at]) | word(below[at]), word(row[at - 1]));
            let near = west >> 56 | middle << 8 | middle | middle >> 8 | east << 56;
            row[at - 1] = (tiles | (near & !tiles & WALKABLE) << 1).to_le_bytes();
            (west, middle) = (middle, east);
        }
        map.tiles[y * width..][..width].copy_from_slice(&row.as_flattened()[..width]);
    }
    Ok(())
}
