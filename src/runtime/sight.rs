//! Sight and light. Two tiles see each other if nothing is on the line between their centres, which is the same line from
//! either end.

use super::{DoorSystem, invalid};
use crate::base::diagnostic::Error;
use crate::base::geometry::{Axis, Point, Rect, Tile};
use crate::base::limits;

impl DoorSystem {
    /// Walls and closed doors block sight. Nothing off the map is seen.
    pub fn can_see(&self, from: Point, to: Point) -> Result<bool, Error> {
        let (from, to) = (self.tile(from)?, self.tile(to)?);
        Ok(self.map.index(from).and(self.map.index(to)).is_some() && self.is_clear(from, to))
    }

    /// The tiles within `radius` tiles that can be seen, row by row, with the walls that bound them.
    pub fn field_of_view(&self, from: Point, radius: f64) -> Result<Vec<Tile>, Error> {
        if radius.is_nan() || radius < 0.0 {
            return Err(invalid("The radius must be a number of tiles, 0 or more.".into()));
        }
        let (eye, reach) = (self.tile(from)?, radius.min(limits::MAP_SIDE.into()) as i32);
        let window = Rect::of(eye).grown(reach).intersection(self.map.bounds());
        let Some(window @ Rect { min, .. }) = window.filter(|window| window.contains(eye)) else {
            return Ok(Vec::new());
        };
        let in_range = |tile: Tile| f64::from((tile.x - eye.x).pow(2) + (tile.y - eye.y).pow(2)) <= radius * radius;
        let clear: Vec<_> = window.tiles().map(|tile| in_range(tile) && self.is_clear(eye, tile)).collect();
        let is_clear = |tile: Tile| {
            window.contains(tile) && clear[((tile.y - min.y) * window.size().width + tile.x - min.x) as usize]
        };
        let is_lit_floor = |tile: Tile| is_clear(tile) && self.lets_through(tile);

        // A wall is seen only beside floor that is. The line to one at a slant passes through its neighbour, so there the
        // floor in front decides alone.
        let bounds_the_view = |tile: Tile| {
            let back = Tile { x: (eye.x - tile.x).signum(), y: (eye.y - tile.y).signum() };
            [back, Tile { x: 0, ..back }, Tile { y: 0, ..back }].into_iter().any(|step| is_lit_floor(tile + step))
                || is_clear(tile) && Rect::of(tile).grown(1).tiles().any(is_lit_floor)
        };
        let is_seen = |&tile: &Tile| {
            if self.lets_through(tile) { is_clear(tile) } else { in_range(tile) && bounds_the_view(tile) }
        };
        Ok(window.tiles().filter(is_seen).collect())
    }

    fn lets_through(&self, tile: Tile) -> bool {
        self.obstacles.get(tile).is_walkable()
    }

    fn is_clear(&self, from: Tile, to: Tile) -> bool {
        let way = to - from;
        let long = if way.x.abs() >= way.y.abs() { Axis::X } else { Axis::Y };
        let (short, length) = (long.other(), way[long].abs());
        // How far the line is past the centre of `tile` on the short axis, where `length` is half a tile.
        let (mut tile, mut past) = (from, 0);
        (1..length).all(|_| {
            tile[long] += way[long].signum();
            past += 2 * way[short].abs();
            if past > length {
                tile[short] += way[short].signum();
                past -= 2 * length;
            }
            let mut beside = tile;
            beside[short] += way[short].signum();
            // A line exactly between two tiles needs both.
            self.lets_through(tile) && (past < length || self.lets_through(beside))
        })
    }
}
