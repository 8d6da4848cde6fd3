//! What a new layout needs to know of an earlier level, to stay like it.

use crate::base::geometry::{Rect, Side};
use serde::{Deserialize, Serialize};

/// A connection of the scenario that a piece of hallway carries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Served {
    /// The one of its two rooms that comes first in the level.
    pub from: String,
    pub to: String,
}

/// A room of an earlier level. Other rooms are named by their place in that level.
pub(crate) struct EarlierRoom<'a> {
    pub id: &'a str,
    pub room_type: Option<&'a str>,
    pub generated: bool,
    pub footprint: Rect,
    pub neighbours: Vec<(Side, usize)>,
    /// The wall of each of its doors, the room beyond, and its slot.
    pub doors: Vec<(Side, usize, i32)>,
    /// The pairs of rooms that it joins, each with the lesser first, in order.
    pub serves: Vec<[usize; 2]>,
}
