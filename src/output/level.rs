//! What `generate` and `place_doors` return.

use crate::model::{Content, Requires};
use crate::base::diagnostic::{Diagnostic};
use crate::base::geometry::{Area, Point, Side, Tile, TileSize};
use crate::output::{Room};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The version of the scenario and level formats.
pub(crate) const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Level {
    pub format_version: u32,
    /// Whether no diagnostic is an error. A level that is not `ok` is the best attempt, and can be drawn.
    pub ok: bool,
    pub seed: u32,
    pub tile_size: u32,
    pub start_room: String,
    pub bounds: Area,
    /// The centre of the start room's middle tile.
    pub spawn: Point,
    /// Breadth first from the start room, then the hallways.
    pub rooms: Vec<Room>,
    pub keys: Vec<Key>,
    #[serde(default)]
    pub content: Vec<Content>,
    pub doors: Vec<Door>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The doors of rooms that were already in place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Placement {
    /// Whether no diagnostic is an error.
    pub ok: bool,
    pub doors: Vec<Door>,
    pub diagnostics: Vec<Diagnostic>,
}

/// An item that opens locks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Key {
    /// The item's `key_id` or `card_id`, or `"lockpick"`.
    pub id: String,
    /// Where it lies, or nothing if the player holds it at the start.
    pub room: Option<String>,
    /// The locked containers that it is in, outermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub behind: Vec<Container>,
}

/// The lock of something that holds a key, such as a safe.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Container {
    pub lock_type: Option<String>,
    pub requires: Option<Requires>,
}

/// One room's side of a doorway.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Door {
    /// Shared by the two records of one connection.
    pub id: u32,
    pub room_id: String,
    pub connected_room: String,
    /// The wall of `roomId` that it is in.
    pub direction: Side,
    pub x: f64,
    pub y: f64,
    /// Whether it is locked to someone in `roomId`.
    pub locked: bool,
    pub lock_type: Option<String>,
    pub requires: Option<Requires>,
    pub sprite: Sprite,
    /// In a dungeon: the door's tile, and the index of its edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edge: Option<u32>,
}

/// How to draw a door. `x` and `y` are the sprite's centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Sprite {
    /// The texture's key.
    pub key: Cow<'static, str>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub flip_x: bool,
    pub depth: f64,
}

impl Sprite {
    /// The centre of its bottom tile, which is the one that the door opens.
    pub(crate) fn foot(&self, tile_size: TileSize) -> Point {
        Point { x: self.x, y: self.y + (self.height - tile_size.px(1)) / 2.0 }
    }
}
