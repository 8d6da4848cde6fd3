//! What was built. A level and a dungeon are two ways of writing it down.
//!
//! Its [`TileMap`](super::TileMap) is kept beside it, because a level may be larger than any tile map, and is still a level.

use super::{Content, Door, Frame, Key, Shape};
use crate::base::geometry::{Point, Rect, Size, Tile};
use serde::{Deserialize, Serialize};

#[derive(Default)]
pub(crate) struct Map {
    pub frame: Frame,
    pub rooms: Vec<MapRoom>,
    pub corridors: Vec<Corridor>,
    /// The connections that corridors and door records refer to by index.
    pub edges: Vec<Edge>,
    pub doors: Vec<Door>,
    pub keys: Vec<Key>,
    pub content: Vec<Content>,
    /// The id of the room that holds the spawn.
    pub start: String,
    pub spawn: Point,
    /// The least `outline` of a room.
    pub min_room_size: Size,
    pub corridor_width: Option<i32>,
}

#[derive(Default)]
pub(crate) struct MapRoom {
    pub id: String,
    /// The rectangle that the room is written as, with its walls or without.
    pub outline: Rect,
    pub floor: Rect,
    /// The tiles that no other room may have.
    pub footprint: Rect,
    pub room_type: Option<String>,
    /// Whether it is a piece of hallway, on a map that can have those.
    pub generated: Option<bool>,
}

impl MapRoom {
    /// A room whose walls are the ring of tiles round it.
    pub fn of_floor(id: String, floor: Rect) -> MapRoom {
        MapRoom { id, outline: floor, floor, footprint: floor, ..MapRoom::default() }
    }

    /// A room that has its walls inside `outline`, as a [`Shape`] has.
    pub fn walled(id: String, outline: Rect, room_type: Option<String>, generated: bool) -> MapRoom {
        let footprint = Rect::new(outline.min, Shape::new(outline.size()).footprint());
        MapRoom { id, outline, floor: Shape::floor_of(outline), footprint, room_type, generated: Some(generated) }
    }
}

/// The floor of one edge's corridor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Corridor {
    /// An index into `edges`.
    pub edge: u32,
    pub rects: Vec<Rect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Edge {
    pub from: String,
    pub to: String,
    /// One of its door tiles. Only an unfinished dungeon lacks it.
    #[cfg_attr(js, tsify(type = "Tile | null"))]
    pub at: Option<Tile>,
}
