//! The pixels of a door and of its sprite.

use super::{PlacedPlan};
use crate::base::geometry::{Point, Side, TileSize};
use crate::model::{Door, Sprite, PortId, twin};

/// Puts a door in front of the wall that it is in, and behind whoever stands south of it.
const DEPTH_BIAS: f64 = 0.45;

/// The point of the door at `slot` of a port's wall.
pub(super) fn point(placed: PlacedPlan, port: PortId, slot: f64) -> Point {
    let port = placed.plan.graph[port];
    let size = placed.plan.shapes[port.room].size;
    let (x, y) = match port.side {
        Side::North => (slot + 0.5, 1.0),
        Side::South => (slot + 0.5, f64::from(size.height - 1)),
        Side::East => (f64::from(size.width - 1), slot),
        Side::West => (1.0, slot),
    };
    let corner = placed.plan.rooms[port.room].position;
    Point { x: corner.x + placed.tile_size.px(x), y: corner.y + placed.tile_size.px(y) }
}

pub(super) fn door(placed: PlacedPlan, port: PortId, slot: f64) -> Door {
    let (at, direction, lock) = (point(placed, port, slot), placed.plan.graph[port].side, placed.plan.lock(port));
    Door {
        id: (port / 2) as u32,
        room_id: placed.plan.id(port).to_owned(),
        connected_room: placed.plan.id(twin(port)).to_owned(),
        direction,
        x: at.x,
        y: at.y,
        locked: lock.locked,
        lock_type: lock.lock_type.map(str::to_owned),
        requires: lock.requires.cloned(),
        sprite: sprite(at, direction, placed.tile_size),
        tile: None,
        edge: None,
    }
}

pub(crate) fn sprite(at: Point, side: Side, tile_size: TileSize) -> Sprite {
    let (tile, half) = (tile_size.px(1), tile_size.px(0.5));
    let (key, x, y, height) = match side {
        Side::North | Side::South => ("door_32", at.x, at.y, 2.0 * tile),
        Side::East => ("door_side_sheet_32", at.x + half, at.y + half, tile),
        Side::West => ("door_side_sheet_32", at.x - half, at.y + half, tile),
    };
    Sprite { key: key.into(), x, y, width: tile, height, flip_x: side == Side::East, depth: at.y + DEPTH_BIAS }
}
