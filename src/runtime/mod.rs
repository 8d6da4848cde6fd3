//! Runs the doors of a level or a dungeon in play. It needs no engine.
//!
//! When rules meet, destroyed beats held, held beats locked, and locked beats a toggle and the sensor. Whatever shuts a door
//! waits until the doorway is empty.

mod barrier;
mod path;
mod regions;
mod saved;
mod sight;
mod units;

pub use barrier::{DoorState, Gate};
pub use path::Path;
pub use regions::Region;
pub use saved::SavedDoors;
#[cfg(js)]
pub(crate) use units::Crowd;
pub use units::Unit;

use crate::base::diagnostic::{Code, Error};
use crate::base::geometry::{Point, Rect, Size, Tile};
use crate::base::spatial::SpatialIndex;
use crate::model::{Terrain, TileMap};
use crate::output::World;
use barrier::{Barrier, DoorStatus};
use regions::Regions;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct DoorOptions {
    /// The faction whose units open the doors; `"ally"` by default.
    pub faction: String,
    /// 100 by default.
    pub health: f64,
}

impl Default for DoorOptions {
    fn default() -> Self {
        DoorOptions { faction: "ally".into(), health: 100.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DoorEvent {
    pub change: Change,
    pub door: u32,
    /// The place, in the list given to `update`, of the unit that did it.
    pub unit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Change {
    Opened,
    Closed,
    Unlocked,
    Destroyed,
}

/// Positions are world pixels. A method that takes an `id` fails if there is no such door, and one that takes a position
/// fails if that is not a number.
pub struct DoorSystem {
    options: DoorOptions,
    map: TileMap,
    /// The map with a wall wherever a door is closed.
    obstacles: TileMap,
    regions: Regions,
    /// The doors, then the gates.
    barriers: Vec<Barrier>,
    gates: Vec<Gate>,
    by_id: FxHashMap<u32, usize>,
    by_sensor: SpatialIndex,
    /// The barriers that may be open, so that a frame need not look at the rest.
    ajar: Vec<usize>,
    /// The tiles under each unit at the last update.
    bodies: Vec<Rect>,
    events: Vec<DoorEvent>,
    /// Reads the whole map, so it waits for the first save or restore.
    fingerprint: OnceLock<u32>,
}

fn invalid(message: String) -> Error {
    Error::new(Code::InvalidInput, message)
}

fn check_health(health: f64) -> Result<f64, Error> {
    if health > 0.0 && health.is_finite() {
        Ok(health)
    } else {
        Err(invalid("health must be a number above 0.".into()))
    }
}

impl DoorSystem {
    pub fn new<'a>(world: impl Into<World<'a>>, options: &DoorOptions) -> Result<DoorSystem, Error> {
        let (world, map) = world.into().map_and_tiles()?;
        let barriers = Barrier::of_doors(&world.doors, &map, check_health(options.health)?)?;
        let mut system = DoorSystem {
            options: options.clone(),
            regions: Regions::new(&world, map.bounds()),
            obstacles: map.clone(),
            map,
            barriers: Vec::new(),
            gates: Vec::new(),
            by_id: FxHashMap::default(),
            by_sensor: SpatialIndex::for_sizes(std::iter::repeat_n(Size { width: 4, height: 4 }, barriers.len() + 64)),
            ajar: Vec::new(),
            bodies: Vec::new(),
            events: Vec::new(),
            fingerprint: OnceLock::new(),
        };
        barriers.into_iter().for_each(|barrier| system.add(barrier));
        Ok(system)
    }

    /// Adds a barrier and returns its id. It begins closed, unless a unit is standing there.
    pub fn add_gate(&mut self, gate: &Gate) -> Result<u32, Error> {
        let corners = [Point { x: gate.x, y: gate.y }, Point { x: gate.x + gate.width, y: gate.y + gate.height }];
        let doorway = self.tiles_under(corners).filter(|_| gate.width > 0.0 && gate.height > 0.0);
        let doorway = doorway.ok_or_else(|| invalid("A gate must have a size, and be on the map.".into()))?;
        let id = self.barriers.iter().map(|barrier| barrier.status.id.saturating_add(1)).max().unwrap_or(0);
        self.add(Barrier::of_gate(id, gate, doorway, check_health(gate.health.unwrap_or(self.options.health))?));
        self.gates.push(gate.clone());
        if self.is_occupied(self.barriers.len() - 1) {
            self.change(self.barriers.len() - 1, DoorState::Open, None);
        }
        Ok(id)
    }

    pub fn state(&self, id: u32) -> Result<DoorState, Error> {
        Ok(self.barriers[self.find(id)?].status.state)
    }

    /// A closed door blocks everybody.
    pub fn blocks(&self, id: u32) -> Result<bool, Error> {
        Ok(self.state(id)? == DoorState::Closed)
    }

    /// Whether it is locked from either side.
    pub fn is_locked(&self, id: u32) -> Result<bool, Error> {
        Ok(self.barriers[self.find(id)?].lock(None).is_some())
    }

    pub fn health(&self, id: u32) -> Result<f64, Error> {
        Ok(self.barriers[self.find(id)?].status.health)
    }

    /// Opens a door so that it stays open, or shuts it. With `from`, only a lock on that side is in the way.
    pub fn toggle(&mut self, id: u32, from: Option<Point>) -> Result<(), Error> {
        let (at, from) = (self.find(id)?, from.map(|point| self.tile(point)).transpose()?);
        let barrier = &mut self.barriers[at];
        barrier.status.by_hand =
            barrier.status.state == DoorState::Closed && !barrier.status.held && barrier.lock(from).is_none();
        if barrier.status.by_hand {
            self.change(at, DoorState::Open, None)
        } else {
            self.shut(at)
        }
        Ok(())
    }

    /// At no health a door is destroyed, and open for good.
    pub fn damage(&mut self, id: u32, amount: f64) -> Result<(), Error> {
        let at = self.find(id)?;
        if amount.is_nan() || amount < 0.0 {
            return Err(invalid("The amount of damage must be a number, 0 or more.".into()));
        }
        let health = &mut self.barriers[at].status.health;
        *health = (*health - amount).max(0.0);
        if *health == 0.0 {
            self.change(at, DoorState::Destroyed, None);
        }
        Ok(())
    }

    /// Shuts a door for all, allies too, until it is released.
    pub fn hold(&mut self, id: u32, on: bool) -> Result<(), Error> {
        let at = self.find(id)?;
        self.barriers[at].status.held = on;
        if on {
            self.barriers[at].status.by_hand = false;
            self.shut(at);
        }
        Ok(())
    }

    /// Unlocks both sides for good.
    pub fn unlock(&mut self, id: u32) -> Result<(), Error> {
        self.release_lock(self.find(id)?, None);
        Ok(())
    }

    pub fn door_at(&self, point: Point) -> Result<Option<u32>, Error> {
        Ok(self.barriers_on(self.tile(point)?).min())
    }

    /// Whether a point is on floor, or in a doorway that is not closed.
    pub fn is_passable(&self, point: Point) -> Result<bool, Error> {
        Ok(self.obstacles.get(self.tile(point)?).is_walkable())
    }

    fn find(&self, id: u32) -> Result<usize, Error> {
        self.by_id
            .get(&id)
            .copied()
            .ok_or_else(|| Error::new(Code::UnknownDoor, format!("There is no door with the id {id}.")))
    }

    /// The tile at a point or, if that is off the map, one just off it.
    fn tile(&self, point: Point) -> Result<Tile, Error> {
        if point.x.is_nan() || point.y.is_nan() {
            return Err(invalid("A position must be an object with the numbers x and y.".into()));
        }
        let Tile { x, y } = self.map.tile_at(point);
        Ok(Tile { x: x.clamp(-2, self.map.width + 1), y: y.clamp(-2, self.map.height + 1) })
    }

    /// The tiles of the map that the rectangle between two corners lies on. One that only abuts a tile is not on it.
    fn tiles_under(&self, [low, high]: [Point; 2]) -> Option<Rect> {
        const HAIR: f64 = 1e-6;
        let last = Point { x: low.x.max(high.x - HAIR), y: low.y.max(high.y - HAIR) };
        Rect { min: self.tile(low).ok()?, max: self.tile(last).ok()? + Tile { x: 1, y: 1 } }
            .intersection(self.map.bounds())
    }

    /// The ids of the barriers on a tile, some more than once.
    fn barriers_on(&self, tile: Tile) -> impl Iterator<Item = u32> {
        let near = self.by_sensor.near(Rect::of(tile)).map(|at| &self.barriers[at]);
        near.filter(move |barrier| barrier.doorway.contains(tile)).map(|barrier| barrier.status.id)
    }

    fn add(&mut self, barrier: Barrier) {
        self.by_id.insert(barrier.status.id, self.barriers.len());
        self.by_sensor.insert(self.barriers.len(), barrier.sensor);
        self.obstacles.fill(barrier.doorway, Terrain::Wall);
        self.barriers.push(barrier);
    }

    fn is_occupied(&self, at: usize) -> bool {
        self.bodies.iter().any(|body| body.overlaps(self.barriers[at].doorway))
    }

    fn shut(&mut self, at: usize) {
        if !self.is_occupied(at) {
            self.change(at, DoorState::Closed, None);
        }
    }

    fn release_lock(&mut self, at: usize, unit: Option<usize>) {
        let barrier = &mut self.barriers[at];
        if barrier.lock(None).is_some() {
            barrier.status.unlocked = true;
            self.events.push(DoorEvent { change: Change::Unlocked, door: barrier.status.id, unit });
        }
    }

    fn change(&mut self, at: usize, to: DoorState, unit: Option<usize>) {
        let DoorStatus { id, state, .. } = &mut self.barriers[at].status;
        if *state == to || *state == DoorState::Destroyed {
            return;
        }
        *state = to;
        let change = [Change::Closed, Change::Opened, Change::Destroyed][to as usize];
        self.events.push(DoorEvent { change, door: *id, unit });
        self.ajar.extend((to == DoorState::Open).then_some(at));

        let doorway = self.barriers[at].doorway;
        for tile in doorway.tiles() {
            self.obstacles.set(tile, self.map.get(tile));
        }
        // Gates may lie on each other.
        for barrier in self.by_sensor.near(doorway).map(|other| &self.barriers[other]) {
            if barrier.status.state == DoorState::Closed {
                self.obstacles.fill(barrier.doorway, Terrain::Wall);
            }
        }
    }
}
