//! A room's place in whole tiles. Pairs are indexed by axis: 0 is x and 1 is y.

use doorwright::{Room, Side};
use std::ops::RangeInclusive;

pub const TILE: i32 = 32;
pub const GRID: [i32; 2] = [5, 4];
pub const SIDES: [Side; 4] = [Side::North, Side::South, Side::East, Side::West];

pub fn opposite(side: Side) -> Side {
    SIDES[side as usize ^ 1]
}

/// The axis on which a wall runs.
pub fn along(side: Side) -> usize {
    side as usize / 2
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub at: [i32; 2],
    pub size: [i32; 2],
}

impl Rect {
    pub fn of(room: &Room) -> Rect {
        let tiles = |px: f64| px as i32 / TILE;
        Rect {
            at: [room.position.x, room.position.y].map(tiles),
            size: [room.dimensions.width_px, room.dimensions.height_px].map(tiles),
        }
    }

    pub fn footprint(self) -> [i32; 2] {
        [self.size[0], self.size[1] - 2]
    }

    pub fn end(self, axis: usize) -> i32 {
        self.at[axis] + self.footprint()[axis]
    }

    pub fn overlaps(self, other: Rect) -> bool {
        (0..2).all(|axis| self.at[axis] < other.end(axis) && other.at[axis] < self.end(axis))
    }

    /// A room of this size against one wall, starting at the world column or row `start`.
    pub fn beside(self, side: Side, size: [i32; 2], start: i32) -> Rect {
        let (mut other, across) = (Rect { at: [start; 2], size }, 1 - along(side));
        other.at[across] = match side {
            Side::South | Side::East => self.end(across),
            Side::North | Side::West => self.at[across] - other.footprint()[across],
        };
        other
    }

    /// Every place against one wall for a room of this size.
    pub fn all_beside(self, side: Side, size: [i32; 2]) -> impl Iterator<Item = Rect> {
        let axis = along(side);
        (self.at[axis] - size[axis]..self.end(axis)).map(move |start| self.beside(side, size, start))
    }

    /// The world columns or rows at which a wall can have a door.
    pub fn slots(self, side: Side) -> RangeInclusive<i32> {
        let (axis, margin) = (along(side), 1 + along(side) as i32);
        self.at[axis] + margin..=self.at[axis] + self.size[axis] - 1 - margin
    }

    /// The slots that are legal in both rooms, if `other` lies against that wall.
    pub fn shared_slots(self, side: Side, other: Rect) -> impl Iterator<Item = i32> {
        let abuts = self.beside(side, other.size, other.at[along(side)]).at == other.at;
        self.slots(side).filter(move |slot| abuts && other.slots(side).contains(slot))
    }

    pub fn is_on_grid(self) -> bool {
        (0..2).all(|axis| self.at[axis] % GRID[axis] == 0)
    }
}
