//! Places the content of the author's rooms and edges.

use super::context::Context;
use crate::content::{Holder, Placer};
use crate::diagnostic::Error;
use crate::geometry::TileSize;
use crate::tiles::Terrain;

pub(super) fn place(context: &mut Context) -> Result<(), Error> {
    let Context { map, rooms, edges, specs, content, diagnostics, .. } = context;
    let is_door = &|tile| map.get(tile) == Terrain::Door;
    let mut placer = Placer { tile_size: TileSize(map.tile_size), is_door, content, diagnostics };
    for (at, (spec, room)) in specs.iter().zip(&*rooms).enumerate().filter(|(_, (spec, _))| !spec.content.is_empty()) {
        placer.place(&spec.content, Holder::Room { id: &room.id, floor: room.floor }, &format!("/rooms/{at}"));
    }
    for (edge, passage) in (0..).zip(&*edges).filter(|(_, passage)| !passage.content.is_empty()) {
        let rects = &passage.rects;
        let mut way: Vec<_> = passage.walk().filter(|&tile| rects.iter().any(|rect| rect.contains(tile))).collect();
        if way.is_empty() {
            // Rooms that share a wall have only a door between them.
            way.push(passage.at.unwrap_or_default());
        }
        let ends = [passage.from, passage.to].map(|room| rooms.get(room).map_or("", |room| &room.id));
        placer.place(&passage.content, Holder::Corridor { edge, ends, way: &way, rects }, &format!("/edges/{edge}"));
    }
    Ok(())
}
