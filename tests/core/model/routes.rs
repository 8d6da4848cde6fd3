//! A level read back as rooms and the ways between them.

use super::draft::{Draft, id, key_id};
use super::rect::{Rect, TILE, along};
use doorwright::{Door, Level, Requires, Room, Side};
use std::collections::{BTreeSet, HashMap, HashSet};

/// The draft's rooms keep their indices, and the hallways follow.
pub struct Routes<'a> {
    pub rooms: Vec<&'a Room>,
    pub rects: Vec<Rect>,
    /// Each room's doors, clockwise.
    pub ways: Vec<Vec<Way<'a>>>,
    authored: usize,
}

#[derive(Clone, Copy)]
pub struct Way<'a> {
    pub door: &'a Door,
    pub to: usize,
    /// The world column or row.
    pub slot: i32,
}

/// Whether a wall's list, west to east or north to south, runs clockwise round its room.
pub fn runs_clockwise(side: Side) -> bool {
    matches!(side, Side::North | Side::East)
}

impl<'a> Routes<'a> {
    pub fn read(draft: &Draft, level: &'a Level) -> Result<Routes<'a>, String> {
        let authored: HashMap<_, _> =
            level.rooms.iter().filter(|room| !room.generated).map(|room| (&room.id, room)).collect();
        let find = |room| authored.get(&id(room)).copied().ok_or_else(|| format!("{} is missing", id(room)));
        let mut rooms = (0..draft.rooms.len()).map(find).collect::<Result<Vec<_>, _>>()?;
        rooms.extend(level.rooms.iter().filter(|room| room.generated));
        let index: HashMap<_, _> = rooms.iter().enumerate().map(|(at, room)| (&room.id, at)).collect();
        if index.len() != level.rooms.len() {
            return Err("a room's id is repeated, or is not in the scenario".into());
        }
        let mut ways = vec![Vec::new(); rooms.len()];
        for door in &level.doors {
            let (Some(&from), Some(&to)) = (index.get(&door.room_id), index.get(&door.connected_room)) else {
                return Err(format!("{door:?} names no room"));
            };
            let slot = ([door.x, door.y][along(door.direction)] as i32).div_euclid(TILE);
            ways[from].push(Way { door, to, slot });
        }
        for ways in &mut ways {
            ways.sort_by_key(|&Way { door, slot, .. }| match door.direction {
                Side::North => (0, slot),
                Side::East => (1, slot),
                Side::South => (2, -slot),
                Side::West => (3, -slot),
            });
        }
        let rects = rooms.iter().map(|room| Rect::of(room)).collect();
        Ok(Routes { rooms, rects, ways, authored: draft.rooms.len() })
    }

    /// The authored rooms that a door leads to, each with the wall that it arrives at, for someone who keeps left.
    pub fn destinations(&self, way: Way<'a>) -> Vec<(usize, Side)> {
        let (mut found, mut seen, mut open) = (Vec::new(), HashSet::new(), vec![way]);
        while let Some(Way { door, to, .. }) = open.pop() {
            let ways = &self.ways[to];
            let entry = ways.iter().position(|back| back.door.id == door.id).unwrap();
            if to < self.authored {
                found.push((to, ways[entry].door.direction));
            } else if seen.insert(to) {
                open.extend(ways[entry + 1..].iter().chain(&ways[..entry]).rev());
            }
        }
        found
    }

    /// The authored rooms that someone who holds these keys can walk to.
    pub fn reach(&self, start: usize, keys: &[usize]) -> BTreeSet<usize> {
        let held: Vec<_> = keys.iter().map(|&key| Some(Requires::One(key_id(key)))).collect();
        let (mut reached, mut open) = (BTreeSet::from([start]), vec![start]);
        while let Some(room) = open.pop() {
            let passable = self.ways[room].iter().filter(|way| !way.door.locked || held.contains(&way.door.requires));
            open.extend(passable.map(|way| way.to).filter(|&to| reached.insert(to)));
        }
        reached.retain(|&room| room < self.authored);
        reached
    }
}
