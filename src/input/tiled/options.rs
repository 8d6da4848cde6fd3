//! How a drawn room is to be read.

use crate::base::forms::{by_name, names};
use serde::Deserialize;

/// Options for `templateFromTiled`, `templatesFromLdtk` and `roomTypeFromTiled`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The text of the tilesets, object templates and levels that are in other files, by their paths from the map.
    #[serde(deserialize_with = "by_name")]
    #[cfg_attr(js, tsify(type = "Record<string, string>"))]
    pub files: Vec<(String, String)>,
    /// For a template: what else is wall.
    pub solid: Solid,
    /// For a room type: whether a wall with no mark may have doors.
    pub unmarked: Unmarked,
    /// For a room type: whether doors must be at marks.
    pub marks: DoorMarks,
}

/// What is wall, besides layers named `walls` or `collisions`, and tiles that have a collision shape or `collides`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct Solid {
    /// The names of tile layers, object layers or groups.
    #[serde(deserialize_with = "names")]
    #[cfg_attr(js, tsify(type = "readonly string[] | string"))]
    pub layers: Vec<String>,
    /// Ids in any tileset, from 0, as Tiled shows them.
    pub tiles: Vec<u32>,
    /// Values of LDtk's IntGrid layers.
    pub values: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unmarked {
    /// A door may be anywhere in it.
    #[default]
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DoorMarks {
    /// Rooms are moved until their marks meet.
    #[default]
    Require,
    /// No room is moved for them, and a door is at a mark where it can be.
    Prefer,
}
