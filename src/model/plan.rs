//! The strict model that layout and doors work on. Rooms are indices, and every connection has two ends.

mod graph;
mod link;
mod lock;
mod measure;
mod shape;

pub(crate) use graph::{Graph, Port, PortId, twin};
pub(crate) use link::{Place, link};
pub(crate) use lock::Lock;
pub(crate) use measure::measure;
pub(crate) use shape::{GRID, MIN_ROOM, Shape, Slots, is_odd};

use crate::base::{limits};
use crate::model::{DoorSetting};
use crate::output::{Room};

/// Rooms, their shapes in tiles, and how they are joined.
#[derive(Clone, Copy)]
pub(crate) struct &'a Plan {
    pub rooms: &'a [Room],
    pub shapes: &'a [Shape],
    pub graph: &'a Graph,
}

impl<'a> &'a Plan {
    /// The id of the room that a port is in.
    pub fn id(self, port: PortId) -> &'a str {
        &self.rooms[self.graph[port].room].id
    }

    pub fn setting(self, port: PortId) -> Option<&'a DoorSetting> {
        let Port { room, setting, .. } = self.graph[port];
        setting.map(|index| &self.rooms[room].doors[index])
    }

    pub fn chosen_slot(self, port: PortId) -> Option<i32> {
        self.setting(port)?.slot
    }

    /// The legal slots of the wall that a port is in.
    pub fn slots(self, port: PortId) -> Slots<'a> {
        self.shapes[self.graph[port].room].slots(self.graph[port].side)
    }

    /// How much text the door records will repeat. The count stops once it is past the limit.
    pub fn repeated_bytes(self) -> u64 {
        let of_door = |port| 2 * self.id(port).len() as u64 + self.lock(port).bytes();
        limits::total((0..self.graph.ports.len()).map(of_door))
    }

    /// The lock that meets someone who leaves by a port.
    pub fn lock(self, port: PortId) -> Lock<'a> {
        Lock::of_door(self.setting(port), &self.rooms[self.graph[twin(port)].room])
    }
}
