//! Each room can be walked to, has its tiles to itself, and is large enough.

use super::{Findings, Space, Subject, cell, flood};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::{Tile, TileSize};
use crate::base::{words};

pub(super) fn reach(&Subject { map, ref rooms, spawn, .. }: &Subject, found: &mut Findings) {
    let start @ Tile { x, y } = map.tile_at(spawn);
    if !map.get(start).is_walkable() {
        // Every room is then cut off, which goes without saying.
        let message = format!("The spawn is on tile ({x}, {y}), which cannot be walked on. Move it to a room's floor.");
        return found
            .add(Code::SpawnBlocked, &|code| Diagnostic::error(code, message.clone(), &[]).at("/spawn".into()));
    }
    let mut reached = vec![false; map.tiles.len()];
    reached[cell(map, start)] = true;
    flood(start, |tile, _| map.get(tile).is_walkable() && !std::mem::replace(&mut reached[cell(map, tile)], true));
    let is_cut_off = |room: &&Space| !room.floor.tiles().any(|tile| reached[cell(map, tile)]);
    let ids: Vec<_> = rooms.iter().filter(is_cut_off).map(|room| room.id).collect();
    if !ids.is_empty() {
        found.add(Code::UnreachableRoom, &|code| {
            let names = words::list(&ids, "or");
            Diagnostic::error(code, format!("One cannot walk from the spawn to {names}. Open a way there."), &ids)
        });
    }
}

/// Reports each room that lies on an earlier one, once.
pub(super) fn overlaps(Subject { map, rooms, .. }: &Subject, found: &mut Findings) {
    const NOBODY: u32 = u32::MAX;
    let mut owners = vec![NOBODY; map.tiles.len()];
    for (at, room) in rooms.iter().enumerate() {
        let take = |tile| std::mem::replace(&mut owners[cell(map, tile)], at as u32);
        let Some(owner) = room.claim.tiles().map(take).min().filter(|&owner| owner != NOBODY) else { continue };
        found.add(Code::RoomsOverlap, &|code| {
            let beneath = &rooms[owner as usize];
            let (first, second) = (beneath.id, room.id);
            let shared = beneath.claim.intersection(room.claim).unwrap_or_default();
            let message = format!("\"{first}\" and \"{second}\" share {} tiles. Move one of them.", shared.size());
            let mut area = TileSize(map.tile_size).area(shared);
            (area.x, area.y) = (area.x + map.origin.x, area.y + map.origin.y);
            Diagnostic { area: Some(area), ..Diagnostic::error(code, message, &[first, second]) }
                .at(format!("/rooms/{at}"))
        });
    }
}

pub(super) fn sizes(Subject { rooms, least, .. }: &Subject, found: &mut Findings) {
    for (at, Space { id, size, .. }) in rooms.iter().enumerate() {
        if size.width < least.width || size.height < least.height {
            found.add(Code::RoomTooSmall, &|code| {
                let message = format!("\"{id}\" has {size} tiles on the map, under the least of {least}. Enlarge it.");
                Diagnostic::error(code, message, &[id]).at(format!("/rooms/{at}"))
            });
        }
    }
}
