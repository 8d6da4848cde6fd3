//! The doors' state as plain data, for saved games.

use super::barrier::DoorStatus;
use super::rooms::SavedRooms;
use super::{Change, DoorEvent, DoorOptions, DoorState, DoorSystem, Gate, invalid};
use crate::base::diagnostic::Error;
use crate::base::geometry::Rect;
use crate::model::is_default;
use crate::output::World;
use serde::{Deserialize, Serialize};

const FORMAT_VERSION: u32 = 1;

/// Store it as it is, and hand it to `restore`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SavedDoors {
    format_version: u32,
    fingerprint: u32,
    options: DoorOptions,
    gates: Vec<Gate>,
    doors: Vec<DoorStatus>,
    /// Where the units were, so that nothing shuts on one before the first update.
    bodies: Vec<Rect>,
    /// What has happened since the last update, which the next one reports.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pending: Vec<(Change, u32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    rooms: SavedRooms,
}

impl DoorSystem {
    pub fn save(&self) -> SavedDoors {
        let is_near_door =
            |body: &&Rect| self.by_sensor.near(**body).any(|at| self.barriers[at].doorway.overlaps(**body));
        SavedDoors {
            format_version: FORMAT_VERSION,
            fingerprint: self.fingerprint(),
            options: self.options.clone(),
            gates: self.gates.clone(),
            doors: self.barriers.iter().map(|barrier| barrier.status).collect(),
            bodies: self.bodies.iter().filter(is_near_door).copied().collect(),
            pending: self.events.iter().map(|event| (event.change, event.door)).collect(),
            rooms: self.rooms.save(),
        }
    }

    /// Fails if the state was saved from another level or dungeon.
    pub fn restore<'a>(world: impl Into<World<'a>>, saved: &SavedDoors) -> Result<DoorSystem, Error> {
        if saved.format_version > FORMAT_VERSION {
            return Err(invalid(format!("The saved doors have formatVersion {}. Upgrade.", saved.format_version)));
        }
        let mut system = DoorSystem::new(world, &saved.options)?;
        if system.fingerprint() != saved.fingerprint {
            return Err(invalid("These doors were saved from another level. Restore them with the same one.".into()));
        }
        saved.gates.iter().try_for_each(|gate| system.add_gate(gate).map(drop))?;
        for &status in &saved.doors {
            let at = system.find(status.id)?;
            system.barriers[at].status = DoorStatus { state: DoorState::Closed, ..status };
            system.change(at, status.state, None);
        }
        system.bodies = saved.bodies.iter().filter_map(|body| body.intersection(system.map.bounds())).collect();
        system.events =
            saved.pending.iter().map(|&(change, door)| DoorEvent { change, door, unit: None, spent: None }).collect();
        system.rooms.restore(&saved.rooms)?;
        Ok(system)
    }

    /// FNV-1a of the tiles and of which door is where. It is stored, so it must never change.
    fn fingerprint(&self) -> u32 {
        let doors = &self.barriers[..self.barriers.len() - self.gates.len()];
        let places =
            doors.iter().flat_map(|door| [door.status.id, door.doorway.min.x as u32, door.doorway.min.y as u32]);
        let words = self.map.tiles.iter().map(|&tile| tile.into()).chain([self.map.width as u32]).chain(places);
        *self.fingerprint.get_or_init(|| words.fold(0x811C_9DC5, |hash, word| (hash ^ word).wrapping_mul(0x0100_0193)))
    }
}
