//! The shapes, in tiles, of rooms that were given in pixels.

use super::shape::{MIN_ROOM, Shape};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Size, TileSize};
use crate::base::{limits};
use crate::output::{Dimensions, Room};

pub(crate) fn measure(rooms: &[Room], tile_size: TileSize, found: &mut Vec<Diagnostic>) -> Result<Vec<Shape>, Error> {
    limits::check_rooms(rooms.len())?;
    let mut shapes = Vec::with_capacity(rooms.len());
    for (index, Room { id, position, dimensions, door_slots, .. }) in rooms.iter().enumerate() {
        let within = |lengths: [f64; 2], limit: f64| lengths.iter().all(|px| tile_size.tiles(px.abs()) <= limit);
        let Dimensions { width_px, height_px } = *dimensions;
        if !within([position.x, position.y], limits::POSITION)
            || !within([width_px, height_px], limits::ROOM_SIDE.into())
        {
            let (side, distance) = (limits::ROOM_SIDE, limits::POSITION as i32);
            let message = format!("\"{id}\" is past the limits of {side} tiles a side and {distance} from the origin.");
            return Err(Diagnostic::error(Code::OverLimit, message, &[id]).at(format!("/{index}")).into());
        }
        let size = Size {
            width: tile_size.nearest(width_px).max(MIN_ROOM.width),
            height: tile_size.nearest(height_px).max(MIN_ROOM.height),
        };
        if [tile_size.px(size.width), tile_size.px(size.height)] != [width_px, height_px] {
            let (width, height, px) = (width_px as i64, height_px as i64, tile_size.0);
            let message = format!(
                "\"{id}\" is {width} × {height} px, and its doors are placed as if it were {size} tiles. \
                 Make it whole tiles of {px} px, at least {MIN_ROOM}, or set tileSize."
            );
            found.push(Diagnostic::error(Code::RoomResized, message, &[id]).at(format!("/{index}/dimensions")));
        }
        shapes.push(Shape::new(size, door_slots.as_ref()));
    }
    Ok(shapes)
}
