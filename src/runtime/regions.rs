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
    /// The rooms, in order, and then the rest.
    regions: Vec<Region>,
    /// Each with its place in `regions`, so that a long id is not copied for each of many rectangles.
    floors: Vec<(Rect, usize)>,
    /// How many of `floors`, from the first, are the rooms' own.
    room_floors: usize,
    index: SpatialIndex,
}

impl Regions {
    pub fn new(map: &Map, bounds: Rect) -> Regions {
        let (mut regions, mut floors) = (Vec::new(), Vec::new());
        let mut add = |region, rects: &[Rect]| {
            floors.extend(rects.iter().map(|&rect| (rect, regions.len())));
            regions.push(region);
        };
        map.rooms.iter().for_each(|room| add(Region::Room(room.id.clone()), room.floors()));
        map.corridors.iter().for_each(|corridor| add(Region::Corridor(corridor.edge), &corridor.rects));
        map.doors.iter().for_each(|door| add(Region::Room(door.room_id.clone()), &[door.tiles_in(map.frame)]));
        for (at, room) in map.rooms.iter().enumerate() {
            floors.extend(room.openings.iter().map(|&(_, gap)| (gap, at)));
        }
        floors.iter_mut().for_each(|(rect, _)| *rect = rect.intersection(bounds).unwrap_or_default());
        let mut index = SpatialIndex::for_sizes(floors.iter().map(|(rect, _)| rect.size()));
        floors.iter().enumerate().for_each(|(at, &(rect, _))| _ = index.insert(at, rect));
        Regions { regions, floors, room_floors: map.rooms.iter().map(|room| room.floors().len()).sum(), index }
    }

    fn first_at(&self, tile: Tile) -> Option<usize> {
        self.index.near(Rect::of(tile)).filter(|&at| self.floors[at].0.contains(tile)).min()
    }

    /// The room whose floor a tile is.
    pub fn room_at(&self, tile: Tile) -> Option<usize> {
        self.first_at(tile).filter(|&at| at < self.room_floors).map(|at| self.floors[at].1)
    }
}

impl DoorSystem {
    /// A doorway counts as a room that it opens on. A wall is in no region, and nor is a secret door.
    pub fn region_at(&self, point: Point) -> Result<Option<&Region>, Error> {
        let tile = self.tile(point)?;
        let is_hidden = self.barriers_on(tile).any(|at| self.barriers[at].is_hidden());
        let Regions { regions, floors, .. } = &self.regions;
        Ok(self.regions.first_at(tile).filter(|_| !is_hidden).map(|at| &regions[floors[at].1]))
    }
}
