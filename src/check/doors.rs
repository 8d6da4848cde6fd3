//! Each door is in a wall of its room, with a way through.

use super::{Findings, cell};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::model::{Door, Map, Terrain, TileMap};
use rustc_hash::FxHashMap;

pub(super) fn check(&Map { frame, ref rooms, ref doors, .. }: &Map, tiles: &TileMap, found: &mut Findings) {
    let by_id: FxHashMap<&str, usize> = rooms.iter().enumerate().map(|(at, room)| (&*room.id, at)).collect();
    let tile_of = |door: &Door| door.tile_in(frame);

    let mut recorded = vec![false; tiles.tiles.len()];
    let mut ends: FxHashMap<u32, [usize; 2]> = FxHashMap::default();
    for (at, door) in doors.iter().enumerate() {
        ends.entry(door.id).or_insert([at; 2])[1] = at;
        if let Some(index) = tiles.index(tile_of(door)) {
            recorded[index] = true;
        }
    }
    for (at, door) in doors.iter().enumerate() {
        let (tile, side, [first, last]) = (tile_of(door), door.direction, ends[&door.id]);
        let partner = &doors[if at == first { last } else { first }];
        let floor = by_id.get(&*door.room_id).map(|&room| rooms[room].floor).unwrap_or_default();
        // A record that names no tile is one of a pair, in rooms that each have their own wall.
        let lone = || door.tile.is_none() && !meets(door, tile, partner, tile_of(partner));
        let Some(fault) = fault(tiles, tile, side, floor, &lone) else { continue };
        found.add(Code::DoorNotInWall, &|code| {
            let (room, beyond, Tile { x, y }) = (&door.room_id, &door.connected_room, tile);
            let message = format!("The {side} door of \"{room}\", on tile ({x}, {y}), {fault}. Move or remove it.");
            Diagnostic { door: Some(door.id), ..Diagnostic::error(code, message, &[room, beyond]) }
                .at(format!("/doors/{at}"))
        });
    }
    for tile @ Tile { x, y } in tiles.bounds().tiles() {
        let is_sound = |side| is_in_wall(tiles, tile, side) && leads_through(tiles, tile, side);
        if tiles.get(tile) == Terrain::Door && !recorded[cell(tiles, tile)] && !Side::ALL.into_iter().any(is_sound) {
            found.add(Code::DoorNotInWall, &|code| {
                let message = format!("The door on tile ({x}, {y}) is no way through a wall. Move or remove it.");
                Diagnostic::error(code, message, &[]).at(format!("/map/tiles/{}", cell(tiles, tile)))
            });
        }
    }
}

/// The first test shows that the tile is on the map, which makes it safe to step from.
fn fault(tiles: &TileMap, tile: Tile, side: Side, floor: Rect, lone: &dyn Fn() -> bool) -> Option<&'static str> {
    Some(if tiles.get(tile) != Terrain::Door {
        "has no door tile on the map"
    } else if floor.contains(tile) || !floor.contains(tile - side.step()) {
        "is not in that wall of the room"
    } else if lone() {
        "does not meet the door of the room beyond"
    } else if !is_in_wall(tiles, tile, side) {
        "has no wall beside it"
    } else if !leads_through(tiles, tile, side) {
        "has no way through"
    } else {
        return None;
    })
}

fn is_in_wall(tiles: &TileMap, tile: Tile, side: Side) -> bool {
    [1, -1].into_iter().all(|turn| tiles.get(tile + side.turned(turn).step()) == Terrain::Wall)
}

fn leads_through(tiles: &TileMap, tile: Tile, side: Side) -> bool {
    [side, side.opposite()].into_iter().all(|way| tiles.get(tile + way.step()).is_walkable())
}

/// Rooms side by side each keep their own wall, so their doorway is two tiles deep. Stacked rooms share one.
fn meets(door: &Door, tile: Tile, partner: &Door, partner_tile: Tile) -> bool {
    let side = door.direction;
    partner_tile == if side.across() == Axis::X { tile + side.step() } else { tile }
        && partner.direction == side.opposite()
        && partner.room_id == door.connected_room
}
