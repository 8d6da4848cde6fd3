//! A* for the cheapest chain of pieces from one door span to another.
//!
//! A block the size of [`HALL`], the *head*, moves over the grid, and each straight run of it sweeps out a *leg*. No
//! leg may be shorter than the head, so there are two ways to turn: the old leg keeps the corner and the head moves a
//! whole block aside, or the old leg is long enough to give the corner up and the head may move as little as it likes.

use super::distance;
use super::door_span::{DoorSpan, touch};
use super::grid::Grid;
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::GRID;
use crate::place::layout::network::HALL;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

// Costs, in tiles of walking. A corner off the grid costs more than the overhang that it could save.
const OFF_GRID: u64 = 4;
const BEND: u64 = 40;
const CROSSING: u64 = 1_000;

/// Most pieces that might be crossed are ruled out by one comparison.
const CROSSABLE_PER_STEP: usize = 64;

/// Bounds memory, however many steps are allowed.
const MAX_PATHS: usize = 1 << 22;

/// One piece of a way.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub rect: Rect,
    /// The wall by which one leaves whatever comes before it.
    pub entered: Side,
    pub heading: Side,
    /// The existing piece that it is, if it is not a new one.
    pub crosses: Option<usize>,
}

/// A path from the first door that the search may extend.
#[derive(Clone, Copy)]
struct PartialPath {
    leg: Leg,
    head: Tile,
    cost: u64,
    /// The path that ends with the leg before.
    before: Option<u32>,
    arrived: bool,
}

struct PathSearch<'a> {
    grid: &'a Grid,
    crossable: &'a [(usize, Rect)],
    from: &'a DoorSpan<'a>,
    to: &'a DoorSpan<'a>,
    paths: Vec<PartialPath>,
    /// Estimated costs, with indices into `paths`.
    queue: BinaryHeap<(Reverse<u64>, u32)>,
    /// For each node, a bit for each heading, with and without a corner to spare.
    visited: Vec<u8>,
}

pub(super) fn cheapest_path(
    grid: &Grid,
    crossable: &[(usize, Rect)],
    [from, to]: [&DoorSpan; 2],
    steps: &mut Steps,
) -> Result<Option<Vec<Leg>>, OutOfSteps> {
    let visited = vec![0; grid.nodes()];
    let mut search = PathSearch { grid, crossable, from, to, paths: Vec::new(), queue: BinaryHeap::new(), visited };
    let mut at = from.nearest(Tile::default());
    for &line in grid.lines(from.side.along()) {
        at[from.side.along()] = line;
        if from.admits(at) {
            search.begin(at, from.side, search.off_grid(at), None);
        }
    }
    while let Some((_, index)) = search.queue.pop() {
        steps.spend(1 + crossable.len() / CROSSABLE_PER_STEP)?;
        if search.paths.len() >= MAX_PATHS {
            return Err(OutOfSteps);
        }
        let path = search.paths[index as usize];
        // The leg just before may still hold the corner that it gave up.
        if search.legs(path).skip(2).any(|earlier| earlier.rect.overlaps(path.leg.rect)) {
            continue;
        }
        if path.arrived {
            return Ok(Some(search.way(path)));
        }
        let (node, bit) = search.state(path);
        if search.visited[node] & bit == 0 {
            search.visited[node] |= bit;
            search.expand(path, index);
        }
    }
    Ok(None)
}

impl PathSearch<'_> {
    /// Starts a leg against a wall, from which it may run any way.
    fn begin(&mut self, head: Tile, entered: Side, cost: u64, before: Option<u32>) {
        if self.grid.is_free(head) {
            for heading in onward(entered) {
                let leg = Leg { rect: block(head), entered, heading, crosses: None };
                self.offer(PartialPath { leg, head, cost, before, arrived: false });
            }
        }
    }

    fn expand(&mut self, path: PartialPath, index: u32) {
        let PartialPath { leg, head, cost, .. } = path;
        if leg.crosses.is_some() {
            self.begin(beside(head, leg.heading), leg.heading, cost, Some(index));
            return self.cross(path, index, leg.heading);
        }
        for side in onward(leg.heading) {
            match self.grid.slide(head, side, 1) {
                None => self.cross(path, index, side),
                Some(next) if side == leg.heading => {
                    let leg = Leg { rect: leg.rect.union(block(next)), ..leg };
                    self.offer(PartialPath { leg, head: next, cost: cost + distance(head, next), ..path });
                }
                Some(next) if spares_corner(leg) => self.turn(path, index, side, head, next),
                Some(_) => {
                    if let Some(next) = self.grid.slide(head, side, HALL[side.across()]) {
                        self.turn(path, index, side, beside(head, side), next);
                    }
                }
            }
        }
    }

    /// Starts a leg that runs from `tail` to `head`. It takes the corner if `tail` is where the path ends.
    fn turn(&mut self, path: PartialPath, index: u32, heading: Side, tail: Tile, head: Tile) {
        let entered = if tail == path.head { path.leg.heading } else { heading };
        let leg = Leg { rect: block(tail).union(block(head)), entered, heading, crosses: None };
        let cost = path.cost + BEND + self.off_grid(path.head) + distance(path.head, head);
        self.offer(PartialPath { leg, head, cost, before: Some(index), arrived: false });
    }

    /// Steps into a piece of hallway that lies across the way, if there is one.
    fn cross(&mut self, path: PartialPath, index: u32, side: Side) {
        for &(piece, rect) in self.crossable {
            let is_crosswise = rect.size()[side.across()] == HALL[side.across()];
            if is_crosswise && touch(block(path.head), side, rect) && touch(path.leg.rect, side, rect) {
                let leg = Leg { rect, entered: side, heading: side, crosses: Some(piece) };
                let (head, cost) = (beside(path.head, side), path.cost + CROSSING + self.off_grid(path.head));
                self.offer(PartialPath { leg, head, cost, before: Some(index), arrived: false });
            }
        }
    }

    fn offer(&mut self, path: PartialPath) {
        let PartialPath { leg, head, cost, .. } = path;
        let (goal, (node, bit)) = (self.to.nearest(head), self.state(path));
        if self.visited[node] & bit != 0 {
            return;
        }
        let must_bend = goal[leg.heading.along()] != head[leg.heading.along()] && leg.crosses.is_none();
        self.enqueue(path, cost + distance(head, goal) + if must_bend { BEND } else { 0 });
        if leg.crosses.is_none() && self.to.admits(head) {
            self.enqueue(PartialPath { arrived: true, ..path }, cost + self.off_grid(head));
        }
    }

    /// The cheapest comes out first, and of equals the latest, which has got furthest.
    fn enqueue(&mut self, path: PartialPath, estimate: u64) {
        self.queue.push((Reverse(estimate), self.paths.len() as u32));
        self.paths.push(path);
    }

    fn state(&self, PartialPath { leg, head, .. }: PartialPath) -> (usize, u8) {
        (self.grid.node(head), 1 << (2 * leg.heading as u8 + u8::from(spares_corner(leg))))
    }

    /// The grid is taken from the piece that the way leaves, so that hallways line up with it wherever it is.
    fn off_grid(&self, at: Tile) -> u64 {
        let offset = at - self.from.host.min;
        Axis::BOTH.iter().map(|&axis| if offset[axis] % GRID[axis] == 0 { 0 } else { OFF_GRID }).sum()
    }

    /// A path's legs, the last first.
    fn legs(&self, path: PartialPath) -> impl Iterator<Item = Leg> {
        successors(Some(path), |path| Some(self.paths[path.before? as usize])).map(|path| path.leg)
    }

    /// A path's legs in order, each cut short where the next took its corner.
    fn way(&self, path: PartialPath) -> Vec<Leg> {
        let mut way: Vec<Leg> = Vec::new();
        for mut leg in self.legs(path) {
            if let Some(next) = way.last() {
                leg.rect.set_edge(next.entered, next.rect.edge(next.entered.opposite()));
            }
            way.push(leg);
        }
        way.reverse();
        way
    }
}

/// Every direction but back.
fn onward(heading: Side) -> [Side; 3] {
    [heading.turned(1), heading.turned(-1), heading]
}

fn block(at: Tile) -> Rect {
    Rect::new(at, HALL)
}

/// The place one whole block towards `side`.
fn beside(mut at: Tile, side: Side) -> Tile {
    at[side.across()] += side.sign() * HALL[side.across()];
    at
}

/// Whether a leg would still be a piece without its head.
fn spares_corner(leg: Leg) -> bool {
    leg.rect.size()[leg.heading.across()] >= 2 * HALL[leg.heading.across()]
}
