//! A config's numbers, checked and with their defaults filled in.

use crate::model::{CorridorKind};
use crate::input::{DungeonConfig, Rooms};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Size};
use crate::base::{limits};
use serde::{Deserialize, Serialize};

const ROOM_SIZES: (i32, i32) = (6, 14);
const MOST_LOOPS: f64 = 2.0;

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

impl DungeonSettings {
    pub(super) fn of(config: &DungeonConfig) -> Result<DungeonSettings, Error> {
        let &DungeonConfig { loops, corridors, corridor_width, width, height, tile_size, .. } = config;
        let rooms = match &config.rooms {
            Rooms::Count(count) => *count,
            Rooms::Graph(specs) => specs.len() as u32,
        };
        let min_room_size =
            config.min_room_size.unwrap_or(ROOM_SIZES.0.min(config.max_room_size.unwrap_or(i32::MAX)).max(1));
        let max_room_size = config.max_room_size.unwrap_or(ROOM_SIZES.1.max(min_room_size));
        within("/rooms", Some(rooms.try_into().unwrap_or(i32::MAX)), 1, limits::ROOMS as i32)?;
        within("/corridorWidth", Some(corridor_width), 1, limits::CORRIDOR_WIDTH)?;
        within("/minRoomSize", Some(min_room_size), 1, limits::ROOM_SIDE)?;
        within("/maxRoomSize", Some(max_room_size), min_room_size, limits::ROOM_SIDE)?;
        within("/width", width, 1, limits::MAP_SIDE)?;
        within("/height", height, 1, limits::MAP_SIDE)?;
        if !(0.0..=MOST_LOOPS).contains(&loops) {
            let message = format!("In the config, loops must be from 0 to {}.", MOST_LOOPS as i32);
            return Err(refusal(Code::InvalidInput, "/loops", message));
        }
        let seed = config.seed.draw()?;
        Ok(DungeonSettings {
            seed,
            rooms,
            loops,
            corridors,
            corridor_width,
            min_room_size,
            max_room_size,
            width,
            height,
            tile_size,
        })
    }

    /// The largest that the map may be.
    pub(super) fn bounds(&self) -> Size {
        Size { width: self.width.unwrap_or(limits::MAP_SIDE), height: self.height.unwrap_or(limits::MAP_SIDE) }
    }

    /// The rooms do not fit in the bounds or, if there are none, in the largest map.
    pub(super) fn too_small(&self, cause: &str) -> Error {
        let size = self.bounds();
        let (code, cure) = match self.width.or(self.height) {
            Some(_) => (Code::BoundsTooSmall, "Raise width or height, or ask"),
            None => (Code::OverLimit, "That is the limit, so ask"),
        };
        Error::new(code, format!("In a map of {size} tiles, {cause}. {cure} for fewer or smaller rooms."))
    }
}

pub(super) fn refusal(code: Code, path: &str, message: String) -> Error {
    Diagnostic::error(code, message, &[]).at(path.into()).into()
}

pub(super) fn within(path: &str, value: Option<i32>, low: i32, high: i32) -> Result<(), Error> {
    let Some(value) = value.filter(|value| !(low..=high).contains(value)) else { return Ok(()) };
    let code = if value > high { Code::OverLimit } else { Code::InvalidInput };
    Err(refusal(code, path, format!("In the config, {} is {value}, but must be from {low} to {high}.", &path[1..])))
}
