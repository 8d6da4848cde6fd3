//! Positions and rectangles in pixels, and the way between them and tiles.

use super::{Rect, Tile};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// A position, or the difference between two, in pixels. `x` grows east and `y` grows south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A rectangle in pixels, from its top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// The side of a tile in pixels, unless a scenario or an option sets another.
pub const TILE_SIZE: u32 = 32;

/// The side of a tile in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileSize(pub u32);

impl Default for TileSize {
    fn default() -> Self {
        TileSize(TILE_SIZE)
    }
}

impl TileSize {
    pub fn px(self, tiles: impl Into<f64>) -> f64 {
        tiles.into() * f64::from(self.0)
    }

    /// A length in tiles, which need not be whole.
    pub fn tiles(self, px: f64) -> f64 {
        px / f64::from(self.0)
    }

    pub fn point(self, tile: Tile) -> Point {
        Point { x: self.px(tile.x), y: self.px(tile.y) }
    }

    pub fn centre(self, tile: Tile) -> Point {
        Point { x: self.px(f64::from(tile.x) + 0.5), y: self.px(f64::from(tile.y) + 0.5) }
    }

    pub fn area(self, rect: Rect) -> Area {
        let (Point { x, y }, size) = (self.point(rect.min), rect.size());
        Area { x, y, width: self.px(size.width), height: self.px(size.height) }
    }

    /// The tile that holds a point.
    pub fn tile_at(self, point: Point) -> Tile {
        Tile { x: self.tiles(point.x).floor() as i32, y: self.tiles(point.y).floor() as i32 }
    }

    /// The whole number of tiles nearest to a length, halves up.
    pub fn nearest(self, px: f64) -> i32 {
        (self.tiles(px) + 0.5).floor() as i32
    }
}
