//! A level's rooms and doors as tiles.

use super::{Terrain, TileMap};
use crate::diagnostic::Error;
use crate::geometry::{Point, Rect, Size, Tile, TileSize};
use crate::level::{Door, Level};
use crate::limits;
use crate::plan::{self, Shape};
use crate::room::Room;

/// The map is just large enough for the rooms, wherever they now are.
pub(crate) fn of_level(level: &Level) -> Result<TileMap, Error> {
    let tile_size = limits::check_tile_size(level.tile_size)?;
    plan::measure(&level.rooms, tile_size, &mut Vec::new())?;
    let least = |of: fn(&Room) -> f64| level.rooms.iter().map(of).reduce(f64::min).unwrap_or_default();
    let origin = Point { x: least(|room| room.position.x), y: least(|room| room.position.y) };
    let empty = TileMap::solid(Size::default(), tile_size, origin)?;
    let rects: Vec<_> = level.rooms.iter().map(|room| empty.room_rect(room)).collect();

    let mut map = TileMap::solid(rects.iter().copied().fold(Rect::default(), Rect::union).size(), tile_size, origin)?;
    limits::check_cover(&rects)?;
    // Floors go over walls, because a room's top row is drawn over the last floor of the room to its north.
    rects.iter().for_each(|&rect| map.fill(rect, Terrain::Wall));
    rects.iter().for_each(|&rect| map.fill(Shape::floor_of(rect), Terrain::Floor));
    level.doors.iter().for_each(|door| map.set(map.door_tile(door), Terrain::Door));
    Ok(map)
}

impl TileMap {
    /// The tiles of a level's room, walls and all.
    pub(crate) fn room_rect(&self, Room { position, dimensions, .. }: &Room) -> Rect {
        let whole = |px| TileSize(self.tile_size).nearest(px);
        let corner = Tile { x: whole(position.x - self.origin.x), y: whole(position.y - self.origin.y) };
        Rect::new(corner, Size { width: whole(dimensions.width_px), height: whole(dimensions.height_px) })
    }

    /// The tile that a door record opens: the bottom one of its sprite.
    pub(crate) fn door_tile(&self, Door { sprite, .. }: &Door) -> Tile {
        self.tile_at(sprite.foot(TileSize(self.tile_size)))
    }
}
