//! Reads a list of rooms that are already in place, as `place_doors` takes it.

use super::link::link;
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Size, TileSize};
use crate::base::limits;
use crate::model::{Blueprint, BlueprintRoom, HasLock, MIN_ROOM, Shape};
use crate::output::{Dimensions, Room, check_room_limits};

pub(crate) fn read(placed: &[Room], tile_size: TileSize, found: &mut Vec<Diagnostic>) -> Result<Blueprint, Error> {
    check_room_limits(placed, tile_size)?;
    let mut rooms = Vec::with_capacity(placed.len());
    for (index, room @ Room { id, dimensions: Dimensions { width_px, height_px }, .. }) in placed.iter().enumerate() {
        let (width_px, height_px) = (*width_px, *height_px);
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
        rooms.push(BlueprintRoom {
            id: id.clone(),
            size: Shape::floor_size(size),
            door_slots: room.door_slots.as_ref().map(|slots| Shape::legal_slots(size, slots)),
            preferred_slots: room.preferred_slots.as_ref().map(|slots| Shape::legal_slots(size, slots)),
            lock: room.lock().owned(),
            doors: room.doors.clone(),
            ..BlueprintRoom::default()
        });
    }
    let connections =
        link(&rooms, placed.iter().map(|room| &room.connections), &[], &|room, place| place.path_in_list(room), found);
    let blueprint = Blueprint { tile_size, rooms, connections, ..Blueprint::default() };
    limits::check_repeats(blueprint.repeated_bytes())?;
    found.extend(blueprint.idle_rules());
    Ok(blueprint)
}
