//! Finds a corridor with bends between two rooms, by A* for the corner of the square that sweeps it.

use super::join::{in_front, opening};
use super::site::{Join, Site};
use crate::base::geometry::{Rect, Side, Size, Tile};
use crate::base::steps::OutOfSteps;
use crate::model::{DoorWidth, Opening, Run};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// In tiles of corridor.
const BEND: i32 = 3;
/// The search looks at this many places, and this many more for each tile between the rooms.
const PLACES: (i32, i32) = (400, 12);

/// How the search came to a place.
#[derive(Clone, Copy)]
enum Arrival {
    Door(Opening),
    Step(Side),
}

impl Site<'_> {
    pub fn winding_corridor(&mut self, runs: &[Vec<Run>; 2], door: DoorWidth) -> Result<Option<Join>, OutOfSteps> {
        let side =
            runs.iter().flatten().filter_map(|run| door.within(run)).fold(self.settings.corridor_width, i32::max);
        let square = |corner| Rect::new(corner, Size { width: side, height: side });
        let [starts, ends] = runs.each_ref().map(|runs| self.mouths(runs, door, side));
        let Some(goal) = ends.iter().map(|&(corner, _)| Rect::of(corner)).reduce(Rect::union) else { return Ok(None) };
        let left = |tile: Tile| (goal.nearest(tile).x - tile.x).abs() + (goal.nearest(tile).y - tile.y).abs();
        let entry = |tile: Tile, cost: i32, at: usize| Reverse((cost + 2 * left(tile), at));
        let mut found: Vec<_> = starts.iter().map(|&(corner, door)| (corner, 0, Arrival::Door(door))).collect();
        let mut queue: BinaryHeap<_> =
            found.iter().enumerate().map(|(at, &(corner, ..))| entry(corner, 0, at)).collect();
        let (ends, mut arrivals) = (FxHashMap::from_iter(ends), FxHashMap::default());
        let most = PLACES.0 + PLACES.1 * starts.iter().map(|&(corner, _)| left(corner)).min().unwrap_or(0);
        while let Some(Reverse((_, at))) = queue.pop().filter(|_| arrivals.len() < most as usize) {
            let (corner, cost, arrival) = found[at];
            self.steps.spend(4)?;
            if arrivals.contains_key(&corner) || !self.is_clear(square(corner)) {
                continue;
            }
            arrivals.insert(corner, arrival);
            if let Some(&end) = ends.get(&corner) {
                return Ok(self.trace(corner, end, &arrivals, side));
            }
            self.steps.spend(20)?;
            let (Arrival::Door(Opening { side: heading, .. }) | Arrival::Step(heading)) = arrival;
            for onward in Side::ALL.into_iter().filter(|onward| !arrivals.contains_key(&(corner + onward.step()))) {
                let (next, cost) = (corner + onward.step(), cost + if onward == heading { 1 } else { 1 + BEND });
                queue.push(entry(next, cost, found.len()));
                found.push((next, cost, Arrival::Step(onward)));
            }
        }
        Ok(None)
    }

    /// Each doorway that has space for the square in front of it, with the square's corner.
    fn mouths(&self, runs: &[Run], door: DoorWidth, side: i32) -> Vec<(Tile, Opening)> {
        let doors = runs.iter().filter_map(|run| Some((run, door.within(run)?))).flat_map(|(run, width)| {
            (run.rect.min[run.side.along()]..=run.rect.max[run.side.along()] - width)
                .map(move |from| opening(run, from, width))
        });
        let squares = doors.map(|door| (in_front(door, side, side), door));
        squares.filter(|&(square, _)| self.is_clear(square)).map(|(square, door)| (square.min, door)).collect()
    }

    /// Follows the search back from its end. There is no corridor if it is too long.
    fn trace(&self, last: Tile, end: Opening, arrivals: &FxHashMap<Tile, Arrival>, side: i32) -> Option<Join> {
        let (mut tile, mut corners, mut heading, mut length) = (last, Vec::new(), None, side);
        let start = loop {
            match arrivals[&tile] {
                Arrival::Door(door) => break door,
                Arrival::Step(step) => {
                    corners.extend((heading.replace(step) != Some(step)).then_some(tile));
                    (tile, length) = (tile - step.step(), length + 1);
                }
            }
        };
        corners.push(tile);
        let squares: Vec<_> =
            corners.iter().rev().map(|&corner| Rect::new(corner, Size { width: side, height: side })).collect();
        let legs = (1..squares.len().max(2)).map(|at| squares[at - 1].union(squares[at.min(squares.len() - 1)]));
        let join = Join {
            openings: [start, end],
            corridor: legs.collect(),
            corners: squares.iter().map(|it| it.middle()).collect(),
        };
        self.corridor_lengths(i32::MAX).contains(&length).then_some(join)
    }
}
