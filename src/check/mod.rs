//! Checks a finished level or dungeon, which may have been edited by hand.
//!
//! It reads the tiles and the records, and shares no logic with the generators. Either kind is first brought down to a
//! `Subject`, so that each check is written once. A rectangle is cut to the map before any arithmetic is done on it.

mod corridors;
mod doors;
mod rooms;

use crate::base::diagnostic::{Code, Diagnostic, Error, all_ok};
use crate::output::{Dungeon, DungeonRoom, Level, World};
use crate::base::geometry::{Point, Rect, Side, Size, Tile};
use crate::model::{Door, Key, TileMap};
use crate::{keys};
use crate::base::{limits};
use serde::Serialize;

/// One slip of the hand can break every door, and more reports of one kind than this help nobody.
const MOST_OF_A_KIND: usize = 100;

/// What is wrong with a level or a dungeon.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Validation {
    /// Whether no diagnostic is an error.
    pub ok: bool,
    /// At most 100 of each code.
    pub diagnostics: Vec<Diagnostic>,
}

struct Subject<'a> {
    map: &'a TileMap,
    rooms: Vec<Space<'a>>,
    /// The least `size` of a room.
    least: Size,
    start: &'a str,
    spawn: Point,
    doors: &'a [Door],
    keys: &'a [Key],
    /// Whether each doorway has two records, one for each room, as in a level.
    paired: bool,
}

/// A room. Its rectangles are on the map, or empty.
struct Space<'a> {
    id: &'a str,
    size: Size,
    floor: Rect,
    /// The tiles that no other room may have.
    claim: Rect,
}

pub(crate) fn check(world: World) -> Result<Validation, Error> {
    let map = world.map()?;
    let subject = match world {
        World::Level(level) => Subject::of_level(level, &map),
        World::Dungeon(dungeon) => Subject::of_dungeon(dungeon, &map)?,
    };
    let mut found = Findings::default();
    rooms::reach(&subject, &mut found);
    rooms::overlaps(&subject, &mut found);
    rooms::sizes(&subject, &mut found);
    doors::check(&subject, &mut found);
    if let World::Dungeon(dungeon) = world {
        corridors::check(dungeon, &mut found)?;
    }
    let mut diagnostics = found.diagnostics;
    diagnostics.extend(keys::check(subject.start, subject.doors, subject.keys).into_iter().take(MOST_OF_A_KIND));
    Ok(Validation { ok: all_ok(&diagnostics), diagnostics })
}

impl<'a> Subject<'a> {
    fn of_level(level: &'a Level, map: &'a TileMap) -> Subject<'a> {
        let rooms = level.rooms.iter().map(|room| {
            let whole @ Rect { min, max } = map.room_rect(room);
            // The north wall is two rows high, and lies on the last two rows of any room beyond it.
            let floor = Rect { min: min + Tile { x: 1, y: 2 }, max: max - Tile { x: 1, y: 1 } };
            let claim = Rect { min, max: max - Tile { x: 0, y: 2 } };
            Space { id: &room.id, size: whole.size(), floor: on_map(map, floor), claim: on_map(map, claim) }
        });
        let Level { start_room: start, spawn, doors, keys, .. } = level;
        let least = Size { width: 5, height: 6 };
        Subject { map, rooms: rooms.collect(), least, start, spawn: *spawn, doors, keys, paired: true }
    }

    fn of_dungeon(dungeon: &'a Dungeon, map: &'a TileMap) -> Result<Subject<'a>, Error> {
        let Dungeon { rooms, spawn, doors, settings, .. } = dungeon;
        limits::check_rooms(rooms.len())?;
        let space = |room: &'a DungeonRoom| {
            let floor = on_map(map, room.floor());
            Space { id: &room.id, size: floor.size(), floor, claim: floor }
        };
        let rooms: Vec<_> = rooms.iter().map(space).collect();
        limits::check_cover(&rooms.iter().map(|room| room.floor).collect::<Vec<_>>())?;
        let start = rooms.first().map_or("", |room| room.id);
        let least = Size { width: settings.min_room_size, height: settings.min_room_size };
        Ok(Subject { map, rooms, least, start, spawn: *spawn, doors, keys: &[], paired: false })
    }
}

#[derive(Default)]
struct Findings {
    diagnostics: Vec<Diagnostic>,
    /// How many in a row have had the last code. Each check has codes of its own.
    run: usize,
}

impl Findings {
    /// The diagnostic is made only if it will be kept.
    fn add(&mut self, code: Code, make: &dyn Fn(Code) -> Diagnostic) {
        let repeats = self.diagnostics.last().is_some_and(|last| last.code == code);
        self.run = if repeats { self.run + 1 } else { 1 };
        if self.run <= MOST_OF_A_KIND {
            self.diagnostics.push(make(code));
        }
    }
}

fn on_map(map: &TileMap, rect: Rect) -> Rect {
    rect.intersection(map.bounds()).unwrap_or_default()
}

/// Where a tile that is on the map comes in a list of them all.
fn cell(map: &TileMap, tile: Tile) -> usize {
    (tile.y * map.width + tile.x) as usize
}

/// Spreads from `start`. `enter` is offered each step and its direction, and must accept no tile twice.
fn flood(start: Tile, mut enter: impl FnMut(Tile, Side) -> bool) {
    // A ring at a time, which takes far less memory than a stack would.
    let (mut ring, mut next) = (vec![start], Vec::new());
    while !ring.is_empty() {
        for from in ring.drain(..) {
            next.extend(
                Side::ALL.into_iter().filter_map(|side| Some(from + side.step()).filter(|&to| enter(to, side))),
            );
        }
        std::mem::swap(&mut ring, &mut next);
    }
}
