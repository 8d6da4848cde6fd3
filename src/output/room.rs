//! A room of a level: all that decides its doors.

use crate::base::geometry::{Point, Side};
use crate::input::json::{Entries, List};
use crate::base::{words};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use std::ops::{Index, IndexMut};

/// A room in its place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(rename = "RoomInput"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Room {
    pub id: String,
    #[serde(default, rename = "type")]
    pub room_type: Option<String>,
    /// Whether this is a piece of hallway, which the scenario does not have.
    #[serde(default)]
    pub generated: bool,
    /// Whether the scenario gave the position.
    #[serde(default, skip_serializing_if = "is_false")]
    pub pinned: bool,
    /// The top-left corner.
    pub position: Point,
    pub dimensions: Dimensions,
    /// Each wall's neighbours, west to east or north to south.
    #[serde(default, deserialize_with = "connections")]
    #[cfg_attr(js, tsify(type = "Sides<string | string[] | null>"))]
    pub connections: Sides<Vec<String>>,
    /// The only columns or rows at which a wall may have a door.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub door_slots: Option<Sides<Vec<i32>>>,
    /// Whether the doors that lead into this room are locked.
    #[serde(default, skip_serializing_if = "is_false")]
    pub locked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lock_type: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub requires: Option<Requires>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doors: Vec<DoorSetting>,
}

impl Room {
    /// An unlocked room with no connections.
    pub fn new(id: impl Into<String>, position: Point, dimensions: Dimensions) -> Room {
        Room { id: id.into(), position, dimensions, ..Room::default() }
    }
}

fn is_false(value: &bool) -> bool {
    !value
}

fn connections<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Sides<Vec<String>>, D::Error> {
    let mut written = Sides::<List<String>>::deserialize(deserializer)?;
    Ok(Sides::from_fn(|side| written[side].take().map(|list| list.items)))
}

/// A room's size in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dimensions {
    pub width_px: f64,
    pub height_px: f64,
}

/// What a room says about one of its own doors.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DoorSetting {
    pub connected_room: String,
    /// Needed only when the two rooms are joined on more than one side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock_type: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requires: Option<Requires>,
    /// The door's column or row, counted from this room's top-left corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<i32>,
}

/// What opens a lock: one id, or any of several.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Requires {
    One(String),
    AnyOf(Vec<String>),
}

impl Requires {
    pub(crate) fn ids(&self) -> &[String] {
        match self {
            Requires::One(id) => std::slice::from_ref(id),
            Requires::AnyOf(ids) => ids,
        }
    }
}

impl<'de> Deserialize<'de> for Requires {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let List { mut items, bracketed } = List::deserialize(deserializer)?;
        Ok(if bracketed || items.is_empty() { Requires::AnyOf(items) } else { Requires::One(items.remove(0)) })
    }
}

/// A value for some of a room's walls.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Sides<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub north: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub south: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub east: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub west: Option<T>,
}

impl<T> Sides<T> {
    pub(crate) fn from_fn(value: impl FnMut(Side) -> Option<T>) -> Sides<T> {
        let [north, south, east, west] = Side::ALL.map(value);
        Sides { north, south, east, west }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = Option<T>;
    fn index(&self, side: Side) -> &Option<T> {
        [&self.north, &self.south, &self.east, &self.west][side as usize]
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut Option<T> {
        [&mut self.north, &mut self.south, &mut self.east, &mut self.west].into_iter().nth(side as usize).unwrap()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Sides<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut sides = Sides::from_fn(|_| None);
        for (name, value) in Entries::<Option<T>>::deserialize(deserializer)?.entries {
            let side = side_named(&name)?;
            if sides[side].is_some() {
                return Err(D::Error::duplicate_field(side.name()));
            }
            sides[side] = value;
        }
        Ok(sides)
    }
}

impl<'de> Deserialize<'de> for Side {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        side_named(&String::deserialize(deserializer)?)
    }
}

fn side_named<E: Error>(name: &str) -> Result<Side, E> {
    Side::named(name).ok_or_else(|| E::unknown_variant(name, &Side::NAMES))
}

/// The side that a misspelt name most likely stands for.
pub(crate) fn nearest_side(name: &str) -> Option<Side> {
    let by_initial = || Side::NAMES.into_iter().find(|side| side[..1].eq_ignore_ascii_case(name));
    let by_screen = || ["up", "down", "right", "left"].iter().position(|way| way.eq_ignore_ascii_case(name));
    let by_spelling = words::nearest(name, &mut Side::NAMES.into_iter()).or_else(by_initial);
    by_spelling.and_then(Side::named).or_else(|| by_screen().map(|index| Side::ALL[index]))
}
