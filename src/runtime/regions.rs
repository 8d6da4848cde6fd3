//! Which room or corridor a tile belongs to.

use super::DoorSystem;
use crate::base::diagnostic::Error;
use crate::base::geometry::{Point, Rect, Tile};
use crate::base::spatial::SpatialIndex;
use crate::model::Map;
use serde::Serialize;

/// A room by its id, or a corridor by the index of its edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Region {
    Room(String),
    Corridor(u32),
}

pub(super) struct Regions {
    floors: Vec<(Rect, Region)>,
    /// The first of `floors` are the rooms' own, and this is the room of each.
    rooms: Vec<usize>,
    index: SpatialIndex,
}

impl Regions {
    pub fn new(map: &Map, bounds: Rect) -> Regions {
        let mut floors = Vec::new();
        let mut add = |rect: Rect, region| floors.push((rect.intersection(bounds).unwrap_or_default(), region));
        let mut rooms = Vec::new();
        for (at, room) in map.rooms.iter().enumerate() {
            room.floors().iter().for_each(|&rect| add(rect, Region::Room(room.id.clone())));
            rooms.extend(room.floors().iter().map(|_| at));
        }
        for corridor in &map.corridors {
            corridor.rects.iter().for_each(|&rect| add(rect, Region::Corridor(corridor.edge)));
        }
        map.doors.iter().for_each(|door| add(door.tiles_in(map.frame), Region::Room(door.room_id.clone())));
        for room in &map.rooms {
            room.openings.iter().for_each(|&(_, gap)| add(gap, Region::Room(room.id.clone())));
        }
        let mut index = SpatialIndex::for_sizes(floors.iter().map(|(rect, _)| rect.size()));
        floors.iter().enumerate().for_each(|(at, &(rect, _))| _ = index.insert(at, rect));
        Regions { floors, index, rooms }
    }

    fn first_at(&self, tile: Tile) -> Option<usize> {
        self.index.near(Rect::of(tile)).filter(|&at| self.floors[at].0.contains(tile)).min()
    }

    /// The room whose floor a tile is.
    pub fn room_at(&self, tile: Tile) -> Option<usize> {
        self.rooms.get(self.first_at(tile)?).copied()
    }
}

impl DoorSystem {
    /// A doorway counts as a room that it opens on. A wall is in no region, and nor is a secret door.
    pub fn region_at(&self, point: Point) -> Result<Option<&Region>, Error> {
        let tile = self.tile(point)?;
        let is_hidden = self.barriers_on(tile).any(|at| self.barriers[at].is_hidden());
        Ok(self.regions.first_at(tile).filter(|_| !is_hidden).map(|at| &self.regions.floors[at].1))
    }
}
