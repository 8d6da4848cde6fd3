//! Sides, axes and the two units of length.
//!
//! Whole tiles ([`Tile`], [`Size`], [`Rect`]) decide everything. Pixels ([`Point`], [`Area`]) are what comes in and goes
//! out, and [`TileSize`] is the only way from one to the other.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Add, Index, IndexMut, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::X, Axis::Y];

    pub fn other(self) -> Axis {
        match self {
            Axis::X => Axis::Y,
            Axis::Y => Axis::X,
        }
    }
}

/// One of a room's four walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    North,
    South,
    East,
    West,
}

impl Side {
    /// The order in which a room's sides are visited.
    pub(crate) const ALL: [Side; 4] = [Side::North, Side::South, Side::East, Side::West];
    pub(crate) const NAMES: [&str; 4] = ["north", "south", "east", "west"];

    /// The side with this name, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(name.trim_ascii()))
    }

    /// The side towards which coordinates on an axis grow.
    pub(crate) fn far(axis: Axis) -> Side {
        if axis == Axis::X { Side::East } else { Side::South }
    }

    pub(crate) fn name(self) -> &'static str {
        Side::NAMES[self as usize]
    }

    pub(crate) fn opposite(self) -> Side {
        Side::ALL[self as usize ^ 1]
    }

    /// The side that is so many quarter turns clockwise from this one.
    pub(crate) fn turned(self, quarters: i32) -> Side {
        let clockwise = [Side::North, Side::East, Side::South, Side::West];
        clockwise[([0, 2, 1, 3][self as usize] + quarters).rem_euclid(4) as usize]
    }

    /// The axis on which one walks through this wall.
    pub(crate) fn across(self) -> Axis {
        match self {
            Side::North | Side::South => Axis::Y,
            Side::East | Side::West => Axis::X,
        }
    }

    /// The axis on which this wall runs.
    pub(crate) fn along(self) -> Axis {
        self.across().other()
    }

    /// One tile towards this side.
    pub(crate) fn step(self) -> Tile {
        let mut step = Tile::default();
        step[self.across()] = if self.is_far() { 1 } else { -1 };
        step
    }

    /// Whether coordinates grow towards this side: south and east.
    pub(crate) fn is_far(self) -> bool {
        matches!(self, Side::South | Side::East)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Lets a two-part type be read and written by [`Axis`], so that a rule is written once for both.
macro_rules! index_by_axis {
    ($pair:ty, $part:ty, $x:ident, $y:ident) => {
        impl Index<Axis> for $pair {
            type Output = $part;
            #[inline(always)]
            fn index(&self, axis: Axis) -> &$part {
                if axis == Axis::X { &self.$x } else { &self.$y }
            }
        }
        impl IndexMut<Axis> for $pair {
            #[inline(always)]
            fn index_mut(&mut self, axis: Axis) -> &mut $part {
                if axis == Axis::X { &mut self.$x } else { &mut self.$y }
            }
        }
    };
}
index_by_axis!(Tile, i32, x, y);
index_by_axis!(Size, i32, width, height);
index_by_axis!(Point, f64, x, y);

/// A position in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

impl Add for Tile {
    type Output = Tile;
    fn add(self, other: Tile) -> Tile {
        Tile { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Tile {
    type Output = Tile;
    fn sub(self, other: Tile) -> Tile {
        Tile { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A size in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: i32,
    pub height: i32,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}

/// The tiles from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenRect", into = "WrittenRect")]
pub struct Rect {
    pub min: Tile,
    pub max: Tile,
}

/// A rectangle in tiles, from its top-left corner.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(rename = "Rect"))]
struct WrittenRect {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl From<WrittenRect> for Rect {
    fn from(WrittenRect { x, y, width, height }: WrittenRect) -> Rect {
        Rect { min: Tile { x, y }, max: Tile { x: x.saturating_add(width), y: y.saturating_add(height) } }
    }
}

impl From<Rect> for WrittenRect {
    fn from(rect: Rect) -> WrittenRect {
        WrittenRect { x: rect.min.x, y: rect.min.y, width: rect.size().width, height: rect.size().height }
    }
}

impl Rect {
    pub(crate) fn new(min: Tile, size: Size) -> Rect {
        Rect { min, max: Tile { x: min.x + size.width, y: min.y + size.height } }
    }

    pub(crate) fn size(self) -> Size {
        Size { width: self.max.x - self.min.x, height: self.max.y - self.min.y }
    }

    /// The coordinate of one side.
    pub(crate) fn edge(self, side: Side) -> i32 {
        if side.is_far() { self.max[side.across()] } else { self.min[side.across()] }
    }

    pub(crate) fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    /// The same rectangle, measured from another origin.
    pub(crate) fn less(self, origin: Tile) -> Rect {
        Rect { min: self.min - origin, max: self.max - origin }
    }

    pub(crate) fn contains(self, Tile { x, y }: Tile) -> bool {
        self.min.x <= x && x < self.max.x && self.min.y <= y && y < self.max.y
    }

    pub(crate) fn holds(self, other: Rect) -> bool {
        self.union(other) == self
    }

    /// The middle tile, or the one south and east of the middle.
    pub(crate) fn middle(self) -> Tile {
        self.min + Tile { x: self.size().width / 2, y: self.size().height / 2 }
    }

    pub(crate) fn intersection(self, other: Rect) -> Option<Rect> {
        let min = Tile { x: self.min.x.max(other.min.x), y: self.min.y.max(other.min.y) };
        let max = Tile { x: self.max.x.min(other.max.x), y: self.max.y.min(other.max.y) };
        (min.x < max.x && min.y < max.y).then_some(Rect { min, max })
    }

    /// Larger by `margin` on every side.
    pub(crate) fn grown(self, margin: i32) -> Rect {
        Rect { min: self.min - Tile { x: margin, y: margin }, max: self.max + Tile { x: margin, y: margin } }
    }

    pub(crate) fn union(self, other: Rect) -> Rect {
        Rect {
            min: Tile { x: self.min.x.min(other.min.x), y: self.min.y.min(other.min.y) },
            max: Tile { x: self.max.x.max(other.max.x), y: self.max.y.max(other.max.y) },
        }
    }
}

/// A position, or the difference between two, in pixels. `x` grows east and `y` grows south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A rectangle in pixels, from its top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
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
