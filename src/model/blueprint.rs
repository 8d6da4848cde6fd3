//! What was asked for: rooms, the connections between them, locks and keys. Scenarios and dungeon configs both become this.

use super::{ContentSpec, DoorSetting, HasLock, Key, Lock, Port, Sides};
use crate::base::diagnostic::pointer_step;
use crate::base::geometry::{Side, Tile, TileSize};
use crate::base::limits;
use serde::Deserialize;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Blueprint {
    pub tile_size: TileSize,
    pub rooms: Vec<BlueprintRoom>,
    pub connections: Vec<Connection>,
    /// The room in which the player starts, and the keys held then.
    pub start: usize,
    pub inventory: Vec<Key>,
}

with_lock! {
    #[lock(bool)]
    /// What is `None` is left to the generator.
    #[derive(Clone, Default)]
    pub(crate) struct BlueprintRoom {
        pub id: String,
        /// Its place in the input, if that has its rooms in a list.
        pub index: Option<usize>,
        pub room_type: Option<String>,
        /// Whether it is a piece of hallway.
        pub generated: bool,
        /// The width and height of its floor.
        pub size: [Option<i32>; 2],
        /// The top-left tile of its floor.
        pub pin: Option<Tile>,
        /// The only columns or rows at which each wall may have a door, in order.
        pub door_slots: Option<Arc<Sides<Vec<i32>>>>,
        pub doors: Vec<DoorSetting>,
        pub content: Vec<ContentSpec>,
        pub keys: Vec<Key>,
    }
}

#[derive(Clone)]
pub(crate) struct Connection {
    pub ends: [Port<Option<Side>>; 2],
    pub elbow: Option<Elbow>,
    /// What lies along its corridor.
    pub content: Vec<ContentSpec>,
}

/// Horizontally and then vertically, or the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Elbow {
    Hv,
    Vh,
}

impl Blueprint {
    /// How much text the result will repeat for its doors, keys and content. The count stops once it is past the limit.
    pub fn repeated_bytes(&self) -> u64 {
        let doors = self.connections.iter().flat_map(|&Connection { ends: [a, b], .. }| [(a, b), (b, a)]);
        let in_doors = doors.map(|(here, there)| {
            let room = &self.rooms[here.room];
            2 * room.id.len() as u64 + room.lock_towards(here.setting, &self.rooms[there.room]).bytes()
        });
        limits::total(in_doors.chain(self.rooms.iter().map(|room| room.id.len() as u64 * room.content.len() as u64)))
    }
}

impl BlueprintRoom {
    /// A JSON Pointer to it in the input.
    pub fn path(&self) -> String {
        self.index.map_or_else(|| format!("/rooms{}", pointer_step(&self.id)), |index| format!("/rooms/{index}"))
    }

    /// A door has the lock of the room that it leads into, except where its entry of `doors` overrides that.
    pub fn lock_towards<'a>(&'a self, setting: Option<usize>, into: &'a BlueprintRoom) -> Lock<'a> {
        setting.map_or(into.lock(), |index| self.doors[index].lock_over(into.lock()))
    }
}

impl Connection {
    pub fn new(ends: [Port<Option<Side>>; 2]) -> Connection {
        Connection { ends, elbow: None, content: Vec::new() }
    }
}
