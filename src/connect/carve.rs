//! Turns plans into tiles. Carving only ever adds floor, and walls are derived from it afterwards, so bends, junctions and
//! crossings need no special case.

use crate::base::diagnostic::Error;
use crate::model::{Context, Stamp, Terrain, TileMap};

pub(crate) fn rooms(Context { map, rooms, .. }: &mut Context) -> Result<(), Error> {
    for room in rooms {
        match &room.stamp {
            Some(stamp) => draw(stamp, map),
            None => map.fill(room.floor, Terrain::Floor),
        }
    }
    Ok(())
}

pub(crate) fn corridors(Context { map, edges, .. }: &mut Context) -> Result<(), Error> {
    edges.iter().flat_map(|edge| &edge.stamp).for_each(|stamp| draw(stamp, map));
    edges.iter().flat_map(|edge| &edge.rects).for_each(|&rect| map.fill(rect, Terrain::Floor));
    Ok(())
}

/// A template has walls of its own, which may be thick, and obstacles. They never lie on another's floor.
fn draw(stamp: &Stamp, map: &mut TileMap) {
    stamp.place(&stamp.shape.tiles).for_each(|rect| map.fill(rect, Terrain::Wall));
    stamp.place(&stamp.shape.floors).for_each(|rect| map.fill(rect, Terrain::Floor));
}

/// Turns every solid tile that is beside a walkable one, diagonals included, into wall.
pub(crate) fn walls(Context { map, .. }: &mut Context) -> Result<(), Error> {
    let (width, height) = (map.width as usize, map.height as usize);
    // The low bit of a tile says whether it is walkable, so the loops need no branches and can be vectorised.
    const _: () = assert!(Terrain::Floor as u8 == 1 && Terrain::Wall as u8 == 2 && Terrain::Door as u8 == 3);
    // Whether each column is walkable within one row of `y`, with a column of padding at each end.
    let mut columns = vec![0; width + 2];
    for y in 0..height {
        let [above, row, below] =
            [y.saturating_sub(1), y, (y + 1).min(height - 1)].map(|y| &map.tiles[y * width..][..width]);
        for (x, column) in columns[1..=width].iter_mut().enumerate() {
            *column = (above[x] | row[x] | below[x]) & 1;
        }
        for (tile, near) in map.tiles[y * width..][..width].iter_mut().zip(columns.windows(3)) {
            *tile |= ((near[0] | near[1] | near[2]) & !*tile) * Terrain::Wall as u8;
        }
    }
    Ok(())
}
