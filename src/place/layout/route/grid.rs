//! A sparse grid of the places for a block the size of [`HALL`], and which of them are free.
//!
//! A place is the block's top-left corner. Each obstacle gives three lines on each axis: just before it, level with it
//! and just past it. The middle one is never free beside the obstacle, so no move between free neighbours jumps one.

use super::door_span::DoorSpan;
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::base::steps::{OutOfSteps, Steps};
use crate::place::layout::network::HALL;
use tiny_sort::stable::sort;

/// Bounds memory, however many steps are allowed.
const MAX_NODES: usize = 1 << 25;
/// Nodes are filled a row at a time, which is far cheaper than looking at each.
const NODES_PER_STEP: usize = 32;

pub(super) struct Grid {
    /// By `Axis as usize`, in order.
    lines: [Vec<i32>; 2],
    free: Vec<bool>,
}

impl Grid {
    pub fn new(obstacles: &[Rect], spans: [&DoorSpan; 2], steps: &mut Steps) -> Result<Grid, OutOfSteps> {
        let lines = Axis::BOTH.map(|axis| {
            let mut lines = Vec::new();
            obstacles.iter().for_each(|Rect { min, max }| lines.extend([min[axis] - HALL[axis], min[axis], max[axis]]));
            spans.iter().for_each(|span| span.add_lines(axis, &mut lines));
            sort(&mut lines);
            lines.dedup();
            lines
        });
        let columns = lines[0].len();
        let nodes = columns.checked_mul(lines[1].len()).filter(|&nodes| nodes <= MAX_NODES).ok_or(OutOfSteps)?;
        steps.spend(obstacles.len() + nodes / NODES_PER_STEP)?;
        let mut grid = Grid { lines, free: vec![true; nodes] };
        for Rect { min, max } in obstacles {
            let [across, down] =
                Axis::BOTH.map(|axis| grid.rank(axis, min[axis] - HALL[axis]) + 1..grid.rank(axis, max[axis]));
            down.for_each(|row| grid.free[row * columns..][across.clone()].fill(false));
        }
        Ok(grid)
    }

    pub fn lines(&self, axis: Axis) -> &[i32] {
        &self.lines[axis as usize]
    }

    pub fn nodes(&self) -> usize {
        self.free.len()
    }

    /// The index of a place, which must be on a line of each axis.
    pub fn node(&self, at: Tile) -> usize {
        self.rank(Axis::Y, at.y) * self.lines(Axis::X).len() + self.rank(Axis::X, at.x)
    }

    pub fn is_free(&self, at: Tile) -> bool {
        self.free[self.node(at)]
    }

    /// The first place at least `least` tiles towards `side`, if the way there is free.
    pub fn slide(&self, from: Tile, side: Side, least: i32) -> Option<Tile> {
        let (axis, mut at) = (side.across(), from);
        let mut rank = self.rank(axis, from[axis]);
        while (at[axis] - from[axis]).abs() < least {
            rank = if side.is_far() { rank + 1 } else { rank.checked_sub(1)? };
            at[axis] = *self.lines(axis).get(rank)?;
            self.is_free(at).then_some(())?;
        }
        Some(at)
    }

    fn rank(&self, axis: Axis, coordinate: i32) -> usize {
        self.lines(axis).partition_point(|&line| line < coordinate)
    }
}
