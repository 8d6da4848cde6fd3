//! A scenario in a form that is easy to make and to question. Two rooms have at most one link, which both list.

use super::rect::{GRID, SIDES, TILE, along, opposite};
use crate::support::{Value, json};
use doorwright::Side;
use std::collections::BTreeSet;

/// Locks need one of this many keys.
pub const KEYS: usize = 3;

#[derive(Clone, Default)]
pub struct Draft {
    pub rooms: Vec<DraftRoom>,
    pub start: usize,
}

#[derive(Clone, Default)]
pub struct DraftRoom {
    pub size: [i32; 2],
    pub pin: Option<[i32; 2]>,
    /// The key that opens the way in.
    pub lock: Option<usize>,
    pub walls: [Wall; 4],
}

#[derive(Clone, Default)]
pub struct Wall {
    pub exits: Vec<Exit>,
    pub door_slots: Option<Vec<i32>>,
}

#[derive(Clone, Copy)]
pub struct Exit {
    pub to: usize,
    pub slot: Option<i32>,
    /// What this door needs instead of the lock of the room beyond: another key, or none.
    pub lock: Option<Option<usize>>,
}

pub fn id(room: usize) -> String {
    format!("r{room}")
}

pub fn key_id(key: usize) -> String {
    format!("key{key}")
}

impl Draft {
    pub fn of_sizes(sizes: impl IntoIterator<Item = [i32; 2]>) -> Draft {
        Draft { rooms: sizes.into_iter().map(|size| DraftRoom { size, ..DraftRoom::default() }).collect(), start: 0 }
    }

    /// Puts `to` last on a wall of `from`, and `from` last on the facing wall of `to`.
    pub fn link(&mut self, from: usize, side: Side, to: usize) {
        self.link_walls((from, side), (to, opposite(side)));
    }

    pub fn link_walls(&mut self, a: (usize, Side), b: (usize, Side)) {
        for ((room, side), (to, _)) in [(a, b), (b, a)] {
            self.rooms[room].walls[side as usize].exits.push(Exit { to, slot: None, lock: None });
        }
    }

    pub fn wall(&self, room: usize, side: Side) -> &Wall {
        &self.rooms[room].walls[side as usize]
    }

    pub fn exits(&self, room: usize) -> impl Iterator<Item = (Side, Exit)> {
        SIDES.into_iter().flat_map(move |side| self.wall(room, side).exits.iter().map(move |&exit| (side, exit)))
    }

    pub fn exit(&self, from: usize, to: usize) -> Option<(Side, Exit)> {
        self.exits(from).find(|(_, exit)| exit.to == to)
    }

    /// Whether some link has, at both ends, a wall with less than a grid unit for each of its doors.
    pub fn has_link_between_crowded_walls(&self) -> bool {
        let crowded = |from: usize, to: usize| {
            let (side, _) = self.exit(from, to).unwrap();
            let [width, height] = self.rooms[from].size;
            self.wall(from, side).exits.len() as i32 * GRID[along(side)] > [width, height - 2][along(side)]
        };
        (0..self.rooms.len())
            .any(|room| self.exits(room).any(|(_, far)| crowded(room, far.to) && crowded(far.to, room)))
    }

    /// The rooms that someone who holds these keys can walk to.
    pub fn reach(&self, keys: &[usize]) -> BTreeSet<usize> {
        let (mut reached, mut open) = (BTreeSet::from([self.start]), vec![self.start]);
        while let Some(room) = open.pop() {
            for (_, Exit { to, lock, .. }) in self.exits(room) {
                if lock.unwrap_or(self.rooms[to].lock).is_none_or(|key| keys.contains(&key)) && reached.insert(to) {
                    open.push(to);
                }
            }
        }
        reached
    }

    pub fn to_json(&self) -> Value {
        let mut scenario = json!({ "startRoom": id(self.start), "roomTypes": {}, "rooms": {} });
        for (at, room) in self.rooms.iter().enumerate() {
            let (mut written, mut size) = (room.to_json(), json!({ "width": room.size[0], "height": room.size[1] }));
            if room.walls.iter().any(|wall| wall.door_slots.is_some()) {
                size["doorSlots"] = room.by_side(|wall| wall.door_slots.as_ref().map(|slots| json!(slots)));
                written["type"] = id(at).into();
                scenario["roomTypes"][id(at)] = size;
            } else {
                written["dimensions"] = size;
            }
            scenario["rooms"][id(at)] = written;
        }
        scenario
    }
}

impl Wall {
    /// Whether the door of one of this wall's exits may be at a slot, counted from the room's corner.
    pub fn allows(&self, exit: Exit, slot: i32) -> bool {
        self.door_slots.as_ref().is_none_or(|slots| slots.contains(&slot)) && exit.slot.is_none_or(|at| at == slot)
    }
}

impl DraftRoom {
    fn by_side(&self, value: impl Fn(&Wall) -> Option<Value>) -> Value {
        let walls = ["north", "south", "east", "west"].into_iter().zip(&self.walls);
        walls.filter_map(|(name, wall)| Some((name, value(wall)?))).collect()
    }

    fn to_json(&self) -> Value {
        let list = |wall: &Wall| (!wall.exits.is_empty()).then(|| wall.exits.iter().map(|exit| id(exit.to)).collect());
        let mut room = self.lock.map_or(json!({}), locked_by);
        room["connections"] = self.by_side(list);
        if let Some([x, y]) = self.pin {
            room["position"] = json!({ "x": x * TILE, "y": y * TILE });
        }
        let doors: Vec<_> = self.walls.iter().flat_map(|wall| &wall.exits).filter_map(door_setting).collect();
        if !doors.is_empty() {
            room["doors"] = doors.into();
        }
        room
    }
}

fn locked_by(key: usize) -> Value {
    json!({ "locked": true, "lockType": "key", "requires": key_id(key) })
}

fn door_setting(exit: &Exit) -> Option<Value> {
    let mut door = match exit.lock {
        Some(Some(key)) => locked_by(key),
        Some(None) => json!({ "locked": false }),
        None => exit.slot.map(|_| json!({}))?,
    };
    door["connectedRoom"] = id(exit.to).into();
    if let Some(slot) = exit.slot {
        door["slot"] = slot.into();
    }
    Some(door)
}
