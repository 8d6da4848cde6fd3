//! Turns plans into tiles. Carving only ever adds floor, and walls are derived from it afterwards, so bends, junctions and
//! crossings need no special case.

use super::context::Context;
use crate::diagnostic::Error;
use crate::tiles::Terrain;

pub(super) fn rooms(Context { map, rooms, .. }: &mut Context) -> Result<(), Error> {
    rooms.iter().for_each(|room| map.fill(room.floor, Terrain::Floor));
    Ok(())
}

pub(super) fn corridors(Context { map, edges, .. }: &mut Context) -> Result<(), Error> {
    edges.iter().flat_map(|edge| &edge.rects).for_each(|&rect| map.fill(rect, Terrain::Floor));
    Ok(())
}

/// Makes wall of whatever is solid beside floor, diagonals included.
pub(super) fn walls(Context { map, .. }: &mut Context) -> Result<(), Error> {
    const _: () = assert!(Terrain::Floor as u8 & Terrain::Door as u8 == 1 && Terrain::Wall as u8 == 2);
    let (width, height) = (map.width as usize, map.height as usize);
    // Whether each column is walkable in this row or a neighbouring one, with a spare column at each end.
    let mut open = vec![0; width + 2];
    for y in 0..height {
        open.fill(0);
        for row in map.tiles.chunks(width.max(1)).take(y + 2).skip(y.saturating_sub(1)) {
            open[1..].iter_mut().zip(row).for_each(|(open, tile)| *open |= tile & 1);
        }
        for (tile, around) in map.tiles[y * width..][..width].iter_mut().zip(open.windows(3)) {
            *tile |= ((around[0] | around[1] | around[2]) & !*tile) << 1;
        }
    }
    Ok(())
}
