//! The shortest way between two tiles, by A*. Doors are no obstacle.

use super::DoorSystem;
use crate::base::diagnostic::Error;
use crate::base::geometry::{Point, Side, Tile};
use serde::Serialize;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Path {
    /// The centre of each tile on the way, both ends included.
    pub points: Vec<Point>,
    /// The ids of the doors on the way, in order.
    pub doors: Vec<u32>,
}

impl DoorSystem {
    /// There is none if either end is not walkable, or no way joins them.
    pub fn find_path(&self, from: Point, to: Point) -> Result<Option<Path>, Error> {
        // Searching from the far end leaves each tile pointing the way to go.
        let Some(tiles) = self.search(self.tile(to)?, self.tile(from)?) else { return Ok(None) };
        let mut doors = Vec::new();
        for id in tiles.iter().flat_map(|&tile| self.barriers_on(tile)) {
            if !doors.iter().rev().take(self.gates.len() + 1).any(|&listed| listed == id) {
                doors.push(id);
            }
        }
        Ok(Some(Path { points: tiles.into_iter().map(|tile| self.map.centre(tile)).collect(), doors }))
    }

    /// The tiles from `goal` back to `start`.
    fn search(&self, start: Tile, goal: Tile) -> Option<Vec<Tile>> {
        let map = &self.map;
        let index = |tile| map.index(tile).filter(|_| map.get(tile).is_walkable());
        let left = |tile: Tile| u64::from(tile.x.abs_diff(goal.x) + tile.y.abs_diff(goal.y));
        // The least estimate first, and of those the nearest to the goal; then the tile, and the way into it.
        let entry = |tile, at: usize, cost: u64, heading: usize| {
            !((cost + left(tile)) << 39 | left(tile) << 26 | (at << 2 | heading) as u64)
        };
        let mut entered_by = vec![None; map.tiles.len()];
        let (mut front, last) = (BinaryHeap::from(vec![entry(start, index(start)?, 0, 0)]), index(goal)?);
        while entered_by[last].is_none() {
            let next = !front.pop()?;
            let at = (next >> 2 & 0xFF_FFFF) as usize;
            if entered_by[at].is_none() {
                entered_by[at] = Some(Side::ALL[next as usize & 3]);
                let tile = Tile { x: at as i32 % map.width, y: at as i32 / map.width };
                for (heading, onward) in Side::ALL.map(|side| tile + side.step()).into_iter().enumerate() {
                    let unseen = index(onward).filter(|&at| entered_by[at].is_none());
                    front.extend(unseen.map(|at| entry(onward, at, (next >> 39) - left(tile) + 1, heading)));
                }
            }
        }
        let back = |&tile: &Tile| Some(tile - entered_by[map.index(tile)?].filter(|_| tile != start)?.step());
        Some(std::iter::successors(Some(goal), back).collect())
    }
}
