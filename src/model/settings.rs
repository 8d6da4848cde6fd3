//! A config's numbers, checked and with their defaults filled in.

use crate::base::diagnostic::{Code, Error};
use crate::base::geometry::Size;
use crate::base::limits;
use serde::{Deserialize, Serialize};

/// The config with its defaults filled in, less the graph.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DungeonSettings {
    pub seed: u32,
    /// How many there are.
    pub rooms: u32,
    pub loops: f64,
    pub corridors: CorridorKind,
    pub corridor_width: i32,
    pub min_room_size: i32,
    pub max_room_size: i32,
    pub width: Option<i32>,
    pub height: Option<i32>,
    pub tile_size: u32,
}

/// Routed corridors go from door to door and meet nothing. Elbows go from centre to centre, through whatever is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CorridorKind {
    Routed,
    Elbow,
}

impl DungeonSettings {
    /// The largest that the map may be.
    pub(crate) fn bounds(&self) -> Size {
        Size { width: self.width.unwrap_or(limits::MAP_SIDE), height: self.height.unwrap_or(limits::MAP_SIDE) }
    }

    /// The rooms do not fit in the bounds or, if there are none, in the largest map.
    pub(crate) fn too_small(&self, cause: &str) -> Error {
        let size = self.bounds();
        let (code, cure) = match self.width.or(self.height) {
            Some(_) => (Code::BoundsTooSmall, "Raise width or height, or ask"),
            None => (Code::OverLimit, "That is the limit, so ask"),
        };
        Error::new(code, format!("In a map of {size} tiles, {cause}. {cure} for fewer or smaller rooms."))
    }
}
