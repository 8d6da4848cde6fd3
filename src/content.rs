//! Things that a game puts in a room or a corridor, placed relative to it.

use crate::geometry::{Side, Tile};
use serde::{Deserialize, Serialize};

/// Where something goes. With neither `wall` nor `offset`, a room's is at its centre.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct ContentSpec {
    /// Passed on to the result.
    pub id: Option<String>,
    /// Passed on to the result.
    #[serde(rename = "type")]
    pub content_type: Option<String>,
    /// On the floor against this wall.
    pub wall: Option<Side>,
    /// How far along the wall or the corridor, from 0 to 1. Half way by default.
    pub at: Option<f64>,
    /// In tiles, from the room's centre or from the place at the wall.
    pub offset: Option<Tile>,
}

/// Something in its place: `x` and `y` are the centre of its tile, in pixels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Content {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub content_type: Option<String>,
    /// The room, or the index of the edge, that lists it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edge: Option<u32>,
    /// Its place in that list, where the game's other fields are.
    pub index: u32,
    pub x: f64,
    pub y: f64,
}
