//! Stacks dungeons, so that the stairs of each lie over the spawn of the next.

use super::{Dungeon, DungeonConfig, DungeonRoom, passes_for, run_passes};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Point, Side, Tile};
use crate::base::limits;
use crate::base::random::Random;
use crate::base::seed::Seed;
use crate::model::{Content, Terrain};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) fn generate(configs: &[DungeonConfig]) -> Result<Vec<Dungeon>, Error> {
    if configs.len() > limits::FLOORS {
        return Err(Error::new(
            Code::OverLimit,
            format!("There are more floors than the limit of {}.", limits::FLOORS),
        ));
    }
    let (mut floors, mut seeds) = (Vec::<Dungeon>::new(), None::<Random>);
    for (nth, config) in configs.iter().enumerate() {
        let drawn = seeds.as_mut().map(Random::seed).filter(|_| config.seed == Seed::Random);
        let config = DungeonConfig { seed: drawn.map_or(config.seed, Seed::Fixed), ..config.clone() };
        let mut floor = run_passes(&config, &passes_for(&config)).map_err(|error| on_floor(error, nth))?;
        seeds.get_or_insert_with(|| Random::new(!floor.seed));
        if let Some(stairs) = floors.last().and_then(|above| above.stairs) {
            let way = stairs - floor.spawn;
            shift(&mut floor, way);
        }
        if nth + 1 < configs.len() && floor.ok {
            add_stairs(&mut floor);
        }
        floors.push(floor);
    }
    Ok(floors)
}

fn on_floor(mut error: Error, nth: usize) -> Error {
    for found in &mut error.diagnostics {
        found.message = format!("Floor {}: {}", nth + 1, found.message);
        found.path = Some(format!("/{nth}{}", found.path.as_deref().unwrap_or_default()));
    }
    error
}

/// Moves it in the world. Its tiles keep their numbers.
fn shift(floor: &mut Dungeon, way: Point) {
    (floor.map.origin, floor.spawn) = (floor.map.origin + way, floor.spawn + way);
    for door in &mut floor.doors {
        (door.x, door.y, door.sprite.depth) = (door.x + way.x, door.y + way.y, door.sprite.depth + way.y);
        (door.sprite.x, door.sprite.y) = (door.sprite.x + way.x, door.sprite.y + way.y);
    }
    floor.content.iter_mut().for_each(|it| (it.x, it.y) = (it.x + way.x, it.y + way.y));
    floor.keys.iter_mut().for_each(|it| (it.x, it.y) = (it.x.map(|x| x + way.x), it.y.map(|y| y + way.y)));
}

/// They go on the content of type `stairs` in the last room, or else on its free floor that is furthest from its doors.
fn add_stairs(floor: &mut Dungeon) {
    let room = last_room(floor);
    let is_marker = |it: &&Content| it.room.as_ref() == Some(&room.id) && it.content_type.as_deref() == Some("stairs");
    let marked = floor.content.iter().find(is_marker).map(|it| Point { x: it.x, y: it.y });
    let found = marked.or_else(|| far_floor(floor, room).map(|tile| floor.map.centre(tile)));
    if found.is_none() {
        let message = format!("\"{}\" has no free floor for the stairs. Enlarge it.", room.id);
        floor.diagnostics.push(Diagnostic::error(Code::RoomTooSmall, message, &[&room.id]));
    }
    (floor.stairs, floor.ok) = (found, found.is_some());
}

/// The goal, or else the room that is the most doors from the start.
fn last_room(floor: &Dungeon) -> &DungeonRoom {
    let mut exits = FxHashMap::<_, Vec<_>>::default();
    floor
        .doors
        .iter()
        .filter(|door| !door.barred)
        .for_each(|door| exits.entry(&door.room_id).or_default().push(&door.connected_room));
    let furthest = breadth_first(vec![&floor.rooms[0].id], |&room| exits.get(room).cloned().unwrap_or_default()).pop();
    let last = floor.goal.as_ref().or(furthest);
    floor.rooms.iter().find(|room| Some(&room.id) == last).unwrap_or(&floor.rooms[0])
}

fn far_floor(floor: &Dungeon, room: &DungeonRoom) -> Option<Tile> {
    let map = &floor.map;
    let doors = floor.doors.iter().filter(|door| door.room_id == room.id);
    let doorsteps = doors.filter_map(|door| Some(door.tile? - door.direction.step()));
    let starts: Vec<_> = doorsteps.chain(Some(map.tile_at(floor.spawn)).filter(|_| floor.doors.is_empty())).collect();
    let things = floor.content.iter().map(|it| Point { x: it.x, y: it.y }).chain([floor.spawn]);
    let keys = floor.keys.iter().filter_map(|key| Some(Point { x: key.x?, y: key.y? }));
    let taken: FxHashSet<_> = things.chain(keys).map(|point| map.tile_at(point)).chain(starts.clone()).collect();
    let beside = |&tile: &Tile| -> Vec<_> {
        Side::ALL.map(|side| tile + side.step()).into_iter().filter(|&next| map.get(next) == Terrain::Floor).collect()
    };
    let mut free = breadth_first(starts, beside);
    free.retain(|tile| !taken.contains(tile));
    // They look best clear of the walls.
    free.into_iter().max_by_key(|tile| beside(tile).len())
}

/// Everything that can be reached, nearest first.
fn breadth_first<T: Copy + Eq + std::hash::Hash>(mut reached: Vec<T>, next: impl Fn(&T) -> Vec<T>) -> Vec<T> {
    let mut seen: FxHashSet<_> = reached.iter().copied().collect();
    for at in 0.. {
        let Some(found) = reached.get(at).map(&next) else { break };
        reached.extend(found.into_iter().filter(|&it| seen.insert(it)));
    }
    reached
}
