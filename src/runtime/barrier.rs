//! A door or a gate: where it is, what opens it, and how it stands.

use crate::base::diagnostic::{Code, Error};
use crate::base::geometry::{Axis, Rect, Tile};
use crate::model::{Door, HasLock, Lock, TileMap};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DoorState {
    Closed,
    Open,
    Destroyed,
}

with_lock! {
    #[lock(bool, serde(default))]
    /// A barrier of the game's own, over the tiles that this rectangle of pixels touches. It works like a door.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(js, derive(tsify::Tsify))]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct Gate {
        pub x: f64,
        pub y: f64,
        pub width: f64,
        pub height: f64,
        /// Those of the doors, by default.
        #[serde(default)]
        pub faction: Option<String>,
        #[serde(default)]
        pub health: Option<f64>,
    }
}

/// All that changes in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct DoorStatus {
    pub id: u32,
    pub state: DoorState,
    pub health: f64,
    /// It was opened by hand, and so stays open.
    pub by_hand: bool,
    pub held: bool,
    pub unlocked: bool,
}

pub(super) struct Barrier {
    pub status: DoorStatus,
    pub doorway: Rect,
    pub sensor: Rect,
    /// A gate's own faction.
    pub faction: Option<String>,
    /// The axis on which one walks through.
    across: Axis,
    /// For the north or west side and then the other: if it is locked, the items that open it.
    locks: [Option<Vec<String>>; 2],
}

fn openers(lock: Lock) -> Option<Vec<String>> {
    lock.locked.then(|| lock.items().into_iter().flatten().map(str::to_owned).collect())
}

impl Barrier {
    fn new(id: u32, health: f64, doorway: Rect, across: Axis) -> Barrier {
        let status = DoorStatus { id, state: DoorState::Closed, health, by_hand: false, held: false, unlocked: false };
        Barrier { status, doorway, sensor: doorway.grown(1), faction: None, across, locks: [None, None] }
    }

    /// One barrier for each `id` among the records.
    pub fn of_doors(doors: &[Door], map: &TileMap, health: f64) -> Result<Vec<Barrier>, Error> {
        let (mut barriers, mut index) = (Vec::<Barrier>::new(), FxHashMap::default());
        for door in doors {
            let (tile, across) = (door.tile_in(map.frame()), door.direction.across());
            let astray = || {
                let message = format!(
                    "The door from \"{}\" to \"{}\" is out of line. Mend the level.",
                    door.room_id, door.connected_room
                );
                Error::new(Code::DoorMisaligned, message)
            };
            let tile = map.index(tile).map(|_| Rect::of(tile)).ok_or_else(astray)?;
            let at = *index.entry(door.id).or_insert(barriers.len());
            if at == barriers.len() {
                barriers.push(Barrier::new(door.id, health, tile, across));
            }
            let barrier = &mut barriers[at];
            barrier.doorway = barrier.doorway.union(tile);
            if barrier.doorway.size()[across] > 2 || barrier.doorway.size()[across.other()] > 1 {
                return Err(astray());
            }
            barrier.sensor = barrier.doorway;
            barrier.sensor.min[across] -= 1;
            barrier.sensor.max[across] += 1;
            barrier.locks[usize::from(!door.direction.is_far())] = openers(door.lock());
        }
        Ok(barriers)
    }

    pub fn of_gate(id: u32, gate: &Gate, doorway: Rect, health: f64) -> Barrier {
        let lock = openers(gate.lock());
        Barrier {
            faction: gate.faction.clone(),
            locks: [lock.clone(), lock],
            ..Barrier::new(id, health, doorway, Axis::X)
        }
    }

    /// The lock that someone at a tile meets or, with no tile, any lock.
    pub fn lock(&self, from: Option<Tile>) -> Option<&[String]> {
        let [near, far] = self.locks.each_ref().map(|lock| lock.as_deref().filter(|_| !self.status.unlocked));
        match from.map(|tile| tile[self.across]) {
            Some(at) if at < self.doorway.min[self.across] => near,
            Some(at) if at >= self.doorway.max[self.across] => far,
            _ => near.or(far),
        }
    }
}
