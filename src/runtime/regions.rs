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
    index: SpatialIndex,
}

impl Regions {
    pub fn new(map: &Map, bounds: Rect) -> Regions {
        let mut floors = Vec::new();
        let mut add = |rect: Rect, region| floors.extend(rect.intersection(bounds).map(|rect| (rect, region)));
        map.rooms.iter().for_each(|room| add(room.floor, Region::Room(room.id.clone())));
        for corridor in &map.corridors {
            corridor.rects.iter().for_each(|&rect| add(rect, Region::Corridor(corridor.edge)));
        }
        map.doors.iter().for_each(|door| add(Rect::of(door.tile_in(map.frame)), Region::Room(door.room_id.clone())));
        let mut index = SpatialIndex::for_sizes(floors.iter().map(|(rect, _)| rect.size()));
        floors.iter().enumerate().for_each(|(at, &(rect, _))| _ = index.insert(at, rect));
        Regions { floors, index }
    }

    fn at(&self, tile: Tile) -> Option<&Region> {
        let first = self.index.near(Rect::of(tile)).filter(|&at| self.floors[at].0.contains(tile)).min();
        first.map(|at| &self.floors[at].1)
    }
}

impl DoorSystem {
    /// A doorway counts as a room that it opens on. A wall is in no region.
    pub fn region_at(&self, point: Point) -> Result<Option<&Region>, Error> {
        Ok(self.regions.at(self.tile(point)?))
    }
}
