//! How much input the library takes. Past these it refuses at once, so that nothing runs out of time or memory.

use crate::diagnostic::{Code, Error};
use crate::geometry::{Rect, Size, TileSize};

pub(crate) const ROOMS: usize = 100_000;
/// In tiles.
pub(crate) const ROOM_SIDE: i32 = 1_000;
/// In tiles.
pub(crate) const MAP_SIDE: i32 = 4_096;
/// In tiles.
pub(crate) const CORRIDOR_WIDTH: i32 = 32;
/// How far from the origin a pin may be, in tiles.
pub(crate) const PIN: f64 = 1e7;
/// How far from the origin a placed room may be, in tiles: past any layout, and safe to subtract in an `i32`.
pub(crate) const POSITION: f64 = 5e8;
pub(crate) const NESTING: usize = 128;
const TEXT_BYTES: usize = 64 << 20;
const TILE_SIZE: u32 = 4_096;

pub(crate) fn check_text(length: usize) -> Result<(), Error> {
    match length {
        ..=TEXT_BYTES => Ok(()),
        _ => Err(Error::new(Code::OverLimit, format!("The input is over the limit of {} MB.", TEXT_BYTES >> 20))),
    }
}

pub(crate) fn check_rooms(count: usize) -> Result<(), Error> {
    match count {
        ..=ROOMS => Ok(()),
        _ => Err(Error::new(Code::OverLimit, format!("There are more rooms than the limit of {ROOMS}."))),
    }
}

pub(crate) fn check_tile_size(px: u32) -> Result<TileSize, Error> {
    match px {
        1..=TILE_SIZE => Ok(TileSize(px)),
        _ => Err(Error::new(Code::OverLimit, format!("tileSize is {px}, but must be from 1 to {TILE_SIZE} px."))),
    }
}

pub(crate) fn check_map(size: Size) -> Result<(), Error> {
    match (size.width, size.height) {
        (0..=MAP_SIDE, 0..=MAP_SIDE) => Ok(()),
        _ => Err(Error::new(Code::OverLimit, format!("A map of {size} tiles is past the limit of {MAP_SIDE} a side."))),
    }
}

/// Refuses a heap of rectangles that would take minutes to paint, one over another.
pub(crate) fn check_cover(rects: &[Rect]) -> Result<(), Error> {
    let side = |low: i32, high: i32| (i64::from(high) - i64::from(low)).clamp(0, MAP_SIDE.into());
    let cover: i64 = rects.iter().map(|Rect { min, max }| side(min.x, max.x) * side(min.y, max.y)).sum();
    if cover <= 4 * i64::from(MAP_SIDE).pow(2) {
        return Ok(());
    }
    Err(Error::new(Code::OverLimit, "The rooms lie on each other, and cover the largest map many times over.".into()))
}
