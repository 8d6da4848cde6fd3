//! Keeps a level walkable, although it was laid out with no knowledge of what stands in its rooms.

use super::canvas::Canvas;
use super::cutout::{Cutout, Footing};
use super::pieces::PlacedArt;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::{Point, Side, Tile};
use crate::model::Map;
use rustc_hash::{FxHashMap, FxHashSet};

/// The tiles of each obstacle that stands in front of a door, straight through to the floor behind it.
pub(super) fn lanes(
    map: &Map,
    pieces: &[PlacedArt],
    cutouts: &[Cutout],
    found: &mut Vec<Diagnostic>,
) -> FxHashSet<Tile> {
    let rooms = pieces.iter().enumerate().filter(|(_, piece)| piece.is_furnished());
    let by_id: FxHashMap<&str, usize> = rooms.filter_map(|(at, piece)| Some((&*piece.room?.id, at))).collect();
    let (mut lanes, mut reported) = (FxHashSet::default(), FxHashSet::default());
    for door in &map.doors {
        let Some(piece @ PlacedArt { room: Some(room), .. }) = by_id.get(&*door.room_id).map(|&at| &pieces[at]) else {
            continue;
        };
        let (doorway, side) = (door.tile_in(map.frame), door.direction);
        if !room.outline.contains(doorway) {
            continue;
        }
        let is_obstacle =
            |tile| room.floor.contains(tile) && cutouts[piece.cutout].footing(piece.source(tile)) == Footing::Wall;
        let inwards = std::iter::successors(Some(doorway - side.step()), |&tile| Some(tile - side.step()));
        let lane: Vec<_> = inwards.take_while(|&tile| is_obstacle(tile)).collect();
        let Some(&last) = lane.last() else { continue };
        let leads_in = room.floor.contains(last - side.step());
        if reported.insert(piece.cutout) || !leads_in {
            let (id, outcome) = (&room.id, if leads_in { "so a way is cut through it" } else { "and blocks it" });
            let message = format!(
                "Something solid stands in front of the {side} door of \"{id}\", {outcome}. Mark where its map's doors may go."
            );
            found.push(Diagnostic {
                door: Some(door.id),
                ..Diagnostic::warning(Code::ContentMisplaced, message, &[id])
            });
        }
        lanes.extend(lane.into_iter().filter(|_| leads_in));
    }
    lanes
}

/// The spawn, or else the nearest free tile of its room from which a door can be reached.
pub(super) fn free_spawn(map: &Map, canvas: &Canvas) -> Point {
    let (tiles, spawn) = (canvas.tiles, canvas.tiles.tile_at(map.spawn));
    let Some(room) = map.rooms.iter().find(|room| room.generated.is_some() && room.floor.contains(spawn)) else {
        return map.spawn;
    };
    let is_free = |tile| room.floor.contains(tile) && tiles.index(tile).is_some_and(|at| canvas.blocks[at] == 0);
    let doors = map.doors.iter().filter(|door| door.room_id == room.id).map(|door| door.tile_in(map.frame));
    let (mut front, mut reached) =
        (Vec::from_iter(doors.filter(|&tile| room.outline.contains(tile))), FxHashSet::default());
    while let Some(tile) = front.pop() {
        front.extend(
            Side::ALL.map(|side| tile + side.step()).into_iter().filter(|&next| is_free(next) && reached.insert(next)),
        );
    }
    let free = room.floor.tiles().filter(|&tile| is_free(tile));
    let nearest = free.min_by_key(|tile| (!reached.contains(tile), tile.distance_squared(spawn)));
    nearest.filter(|&tile| tile != spawn).map_or(map.spawn, |tile| tiles.centre(tile))
}
