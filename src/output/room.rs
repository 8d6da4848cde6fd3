//! A room of a level: all that decides its doors.

use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::forms::List;
use crate::base::geometry::{Point, TileSize};
use crate::base::limits;
use crate::model::{DoorSetting, Sides, is_default};
use serde::{Deserialize, Deserializer, Serialize};

with_lock! {
    #[lock(bool, serde(default, skip_serializing_if = "is_default"), cfg_attr(js, tsify(optional)))]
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
        #[serde(default, skip_serializing_if = "is_default")]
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
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub doors: Vec<DoorSetting>,
    }
}

impl Room {
    /// An unlocked room with no connections.
    pub fn new(id: impl Into<String>, position: Point, dimensions: Dimensions) -> Room {
        Room { id: id.into(), position, dimensions, ..Room::default() }
    }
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

pub(crate) fn check_room_limits(rooms: &[Room], tile_size: TileSize) -> Result<(), Error> {
    limits::check_rooms(rooms.len())?;
    let within = |lengths: [f64; 2], limit: f64| lengths.iter().all(|px| tile_size.tiles(px.abs()) <= limit);
    let fits = |&Room { position, dimensions, .. }: &Room| {
        within([position.x, position.y], limits::POSITION)
            && within([dimensions.width_px, dimensions.height_px], limits::ROOM_SIDE.into())
    };
    let Some(index) = rooms.iter().position(|room| !fits(room)) else { return Ok(()) };
    let (id, side, distance) = (&rooms[index].id, limits::ROOM_SIDE, limits::POSITION as i32);
    let message = format!("\"{id}\" is past the limits of {side} tiles a side and {distance} from the origin.");
    Err(Diagnostic::error(Code::OverLimit, message, &[id]).at(format!("/{index}")).into())
}
