//! Reads the level that `generate` is to start from.

use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Point, Rect, Side, Size, Tile};
use crate::base::limits;
use crate::model::{Door, EarlierRoom, Served, Shape};
use crate::output::{Level, Room};
use rustc_hash::FxHashMap;
use tiny_sort::stable::sort;

/// How far from the origin a room may be, in tiles. Hallways to the furthest pins stay within it.
const REACH: f64 = 4.0 * limits::PIN;

pub(crate) fn read(level: &Level) -> Result<Vec<EarlierRoom<'_>>, Error> {
    let refuse = |code, fault: String, path: String| {
        let message = format!("The level in \"from\" {fault}. Pass a level that generate made.");
        Error::from(Diagnostic::error(code, message, &[]).at(format!("/from{path}")))
    };
    let tile_size = limits::check_tile_size(level.tile_size)
        .map_err(|_| refuse(Code::InvalidInput, format!("has tiles of {} px", level.tile_size), "/tileSize".into()))?;
    limits::check_rooms(level.rooms.len())?;
    let mut index: FxHashMap<&str, usize> = FxHashMap::default();
    for (at, Room { id, position, dimensions, .. }) in level.rooms.iter().enumerate() {
        let is_near = [position.x, position.y].iter().all(|px| tile_size.tiles(px.abs()) <= REACH);
        let is_side = |&px: &f64| (1.0..=limits::ROOM_SIDE.into()).contains(&tile_size.tiles(px));
        let (code, fault) = if index.insert(id, at).is_some() {
            (Code::DuplicateRoom, "twice")
        } else if !is_near {
            (Code::OverLimit, "too far from the origin")
        } else if ![dimensions.width_px, dimensions.height_px].iter().all(is_side) {
            (Code::InvalidInput, "at a size that no room can have")
        } else {
            continue;
        };
        return Err(refuse(code, format!("has \"{id}\" {fault}"), format!("/rooms/{at}")));
    }
    let mut rooms = Vec::with_capacity(level.rooms.len());
    let find = |id: &String| index.get(id.as_str()).copied();
    for Room { id, room_type, generated, position, dimensions, connections, serves, .. } in &level.rooms {
        let corner = Tile { x: tile_size.nearest(position.x), y: tile_size.nearest(position.y) };
        let size =
            Size { width: tile_size.nearest(dimensions.width_px), height: tile_size.nearest(dimensions.height_px) };
        let mut neighbours = Vec::new();
        for side in Side::ALL {
            neighbours.extend(connections[side].iter().flatten().filter_map(|id| Some((side, find(id)?))));
        }
        let pair = |Served { from, to }: &Served| find(from).zip(find(to)).map(|(a, b)| [a.min(b), a.max(b)]);
        let mut serves: Vec<_> = serves.iter().filter_map(pair).collect();
        sort(&mut serves);
        let footprint = Rect::new(corner, Shape::new(size).footprint());
        rooms.push(EarlierRoom {
            id,
            room_type: room_type.as_deref(),
            generated: *generated,
            footprint,
            neighbours,
            doors: Vec::new(),
            serves,
        });
    }
    for Door { room_id, connected_room, direction, x, y, .. } in &level.doors {
        let (Some(at), Some(other)) = (find(room_id), find(connected_room)) else { continue };
        let offset = Point { x: *x, y: *y } - level.rooms[at].position;
        rooms[at].doors.push((*direction, other, tile_size.tile_at(offset)[direction.along()]));
    }
    Ok(rooms)
}
