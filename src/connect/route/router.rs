//! Finds the path of one corridor, by weighted A* for the centre of the brush.

use super::cost_map::{Cell, CostMap};
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::connect::brush::{Brush, Mouth};
use crate::model::{Context, Passage};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Costs, in tiles of corridor.
const BEND: u32 = 4;
const NEAR_ROOM: u32 = 3;

/// Limits on the nodes expanded: in all, extra for each edge, and in one thorough search.
const STEPS: usize = 2_000_000;
const STEPS_PER_EDGE: usize = 2_000;
const STEPS_PER_THOROUGH_SEARCH: usize = 100_000;

/// How a search weighs its choices.
#[derive(Clone, Copy)]
struct Weights {
    crossing: u32,
    /// The weight of the heuristic, in eighths. Above 8, the search does not try every path of equal cost.
    heuristic: u32,
}

const THOROUGH: Weights = Weights { crossing: 5_000, heuristic: 9 };
/// Used when a path round the other corridors takes too long to find.
const GREEDY: Weights = Weights { crossing: 8, heuristic: 48 };

pub(super) fn distance(tile: Tile, rect: Rect) -> u32 {
    Axis::BOTH.map(|axis| (rect.min[axis] - tile[axis]).max(tile[axis] - rect.max[axis] + 1).max(0) as u32).iter().sum()
}

pub(crate) struct Router {
    brush: Brush,
    cost_map: CostMap,
    /// For each node that has been reached: its cost, or 0 once it has been expanded, and the heading on arrival.
    reached: Vec<Option<(u32, Side)>>,
    touched: Vec<usize>,
    /// Estimated costs, with their nodes.
    front: BinaryHeap<Reverse<(u32, usize)>>,
    spent: usize,
    budget: usize,
}

impl Router {
    pub fn new(context: &Context) -> Router {
        Router {
            brush: Brush(context.settings.corridor_width),
            cost_map: CostMap::default(),
            reached: Vec::new(),
            touched: Vec::new(),
            front: BinaryHeap::new(),
            spent: 0,
            budget: STEPS + STEPS_PER_EDGE * context.edges.len(),
        }
    }

    /// Forgets all corridors.
    pub fn clear(&mut self, context: &Context) {
        self.cost_map = CostMap::new(context, self.brush);
        self.spent += context.map.tiles.len() / 256;
    }

    /// Half of the steps may go on avoiding crossings. The rest are kept for finding any path at all.
    pub fn can_avoid_crossings(&self) -> bool {
        self.spent < self.budget / 2
    }

    pub fn has_steps(&self) -> bool {
        self.spent < self.budget
    }

    /// Gives an edge its path, if there is one, and returns whether that meets another corridor.
    pub fn join(&mut self, from: Rect, to: Rect, edge: &mut Passage) -> Option<bool> {
        if let Some(path) = through_shared_wall(from, to) {
            edge.path = path.into();
            return Some(false);
        }
        let limit = if self.can_avoid_crossings() { self.spent + STEPS_PER_THOROUGH_SEARCH } else { 0 };
        let end = self.search(from, to, THOROUGH, limit).or_else(|| self.search(from, to, GREEDY, self.budget))?;
        let crosses = self.trace(from, end, edge);
        edge.rects.iter().for_each(|rect| self.cost_map.mark(self.brush.centres_over(rect.grown(1)), Cell::Corridor));
        Some(crosses)
    }

    /// The mouth of `floor` that has its outside at this centre.
    fn mouth_at(&self, floor: Rect, centre: Tile) -> Option<Mouth> {
        let on_wall = |side: &Side| (floor.min[side.along()]..floor.max[side.along()]).contains(&centre[side.along()]);
        let mut mouths =
            Side::ALL.into_iter().filter(on_wall).map(|side| self.brush.mouth(floor, side, centre[side.along()]));
        mouths.find(|mouth| mouth.outside == centre)
    }

    /// Gives up when `until` steps have been spent.
    fn search(&mut self, from: Rect, to: Rect, weights: Weights, until: usize) -> Option<(usize, Mouth)> {
        self.touched.drain(..).for_each(|node| self.reached[node] = None);
        self.reached.resize(self.cost_map.nodes().max(self.reached.len()), None);
        self.front.clear();
        let goal = self.brush.centres_over(to.grown(2));
        let reach = |router: &mut Router, node: usize, heading: Side, cost: u32, origin: Tile| {
            let tile = router.cost_map.centre(node);
            let length = distance(origin, Rect::of(tile)).max(1);
            let cost = match router.cost_map.kind(tile) {
                Cell::Open => cost + length,
                Cell::NearRoom => cost + length * NEAR_ROOM,
                Cell::Corridor => cost + length + weights.crossing,
                Cell::Wall => return,
            };
            if router.reached[node].is_none_or(|(known, _)| cost < known) {
                router.reached[node] = Some((cost, heading));
                router.touched.push(node);
                router.front.push(Reverse((cost + distance(tile, goal) * weights.heuristic / 8, node)));
            }
        };
        for side in Side::ALL {
            for along in from.min[side.along()]..from.max[side.along()] {
                let outside = self.brush.mouth(from, side, along).outside;
                if let Some(node) = self.cost_map.node(outside) {
                    // The middle of a wall is a little cheaper than its ends.
                    reach(self, node, side, along.abs_diff(from.middle()[side.along()]) / 2, outside);
                }
            }
        }
        while self.spent < until {
            let Reverse((_, node)) = self.front.pop()?;
            let (tile, (cost, heading)) = (self.cost_map.centre(node), self.reached[node]?);
            if let Some(mouth) = self.mouth_at(to, tile) {
                return Some((node, mouth));
            }
            self.reached[node] = Some((0, heading));
            for side in Side::ALL.into_iter().filter(|_| cost > 0) {
                if let Some(next) = self.cost_map.beside(node, side) {
                    reach(self, next, side, cost + if side == heading { 0 } else { BEND }, tile);
                }
            }
            self.spent += 1;
        }
        None
    }

    /// Follows the search back from its end. Returns whether the path meets another corridor.
    fn trace(&self, from: Rect, (mut node, end): (usize, Mouth), edge: &mut Passage) -> bool {
        let heading = |node: usize| self.reached[node].unwrap_or_default().1;
        let (mut corners, mut crosses) = (Vec::new(), false);
        loop {
            crosses |= self.cost_map.kind(self.cost_map.centre(node)) == Cell::Corridor;
            let before = self.cost_map.beside(node, heading(node).opposite());
            let Some(before) = before.filter(|&before| self.reached[before].is_some()) else { break };
            corners.extend((heading(before) != heading(node)).then(|| self.cost_map.centre(before)));
            node = before;
        }
        corners.reverse();
        self.brush.sweep(edge, self.mouth_at(from, self.cost_map.centre(node)).unwrap_or(end), &corners, end);
        crosses
    }
}

/// Rooms with one wall between them need only a door.
fn through_shared_wall(from: Rect, to: Rect) -> Option<[Tile; 2]> {
    let door = from.grown(1).intersection(to.grown(1))?.middle();
    Side::ALL
        .into_iter()
        .map(|side| [door - side.step(), door + side.step()])
        .find(|&[a, b]| from.contains(a) && to.contains(b))
}
