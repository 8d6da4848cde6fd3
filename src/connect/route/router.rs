//! Finds one corridor's way, by A* for the centre of the brush.

use super::ground::{Ground, Kind};
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::connect::brush::{Brush, Mouth};
use crate::model::{Context, Passage};
use std::collections::BinaryHeap;

/// Costs, in tiles of corridor.
const BEND: u32 = 4;
const DOORSTEP: u32 = 3;

/// How many nodes may be looked at: in all, with this many more for each edge, and in one careful search.
const STEPS: usize = 2_000_000;
const STEPS_PER_EDGE: usize = 2_000;
const STEPS_OF_CARE: usize = 100_000;

/// How a search weighs its choices.
#[derive(Clone, Copy)]
struct Style {
    crossing: u32,
    /// What a tile still to go counts for, in eighths. Past 8, ways that are only as good as each other are not all tried.
    greed: u32,
}

const CAREFUL: Style = Style { crossing: 5_000, greed: 9 };
/// For when a way round the other corridors takes too long to find.
const HASTY: Style = Style { crossing: 8, greed: 48 };

const UNREACHED: u32 = u32::MAX;

pub(super) fn distance(tile: Tile, rect: Rect) -> u32 {
    Axis::BOTH.map(|axis| (rect.min[axis] - tile[axis]).max(tile[axis] - rect.max[axis] + 1).max(0) as u32).iter().sum()
}

pub(crate) struct Router {
    brush: Brush,
    ground: Ground,
    /// For each node: its cost, or 0 once it has been looked at, times four, plus the side it was heading for.
    reached: Vec<u32>,
    touched: Vec<usize>,
    front: BinaryHeap<u64>,
    spent: usize,
    allowance: usize,
}

impl Router {
    pub fn new(context: &Context) -> Router {
        Router {
            brush: Brush(context.settings.corridor_width),
            ground: Ground::default(),
            reached: Vec::new(),
            touched: Vec::new(),
            front: BinaryHeap::new(),
            spent: 0,
            allowance: STEPS + STEPS_PER_EDGE * context.edges.len(),
        }
    }

    /// Forgets all corridors.
    pub fn clear(&mut self, context: &Context) {
        self.ground = Ground::new(context, self.brush);
        self.spent += context.map.tiles.len() / 256;
    }

    /// Half of the steps may go on avoiding crossings. The rest are kept for finding any way at all.
    pub fn can_take_care(&self) -> bool {
        self.spent < self.allowance / 2
    }

    pub fn has_steps(&self) -> bool {
        self.spent < self.allowance
    }

    /// Gives an edge its way, if there is one, and says whether that meets another corridor.
    pub fn join(&mut self, from: Rect, to: Rect, edge: &mut Passage) -> Option<bool> {
        if let Some(path) = through_shared_wall(from, to) {
            edge.path = path.into();
            return Some(false);
        }
        let care = if self.can_take_care() { self.spent + STEPS_OF_CARE } else { 0 };
        let end = self.search(from, to, CAREFUL, care).or_else(|| self.search(from, to, HASTY, self.allowance))?;
        let crosses = self.trace(from, end, edge);
        edge.rects.iter().for_each(|rect| self.ground.mark(self.brush.centres_over(rect.grown(1)), Kind::Corridor));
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
    fn search(&mut self, from: Rect, to: Rect, style: Style, until: usize) -> Option<(usize, Mouth)> {
        self.touched.drain(..).for_each(|node| self.reached[node] = UNREACHED);
        self.reached.resize(self.ground.nodes().max(self.reached.len()), UNREACHED);
        self.front.clear();
        let goal = self.brush.centres_over(to.grown(2));
        let reach = |router: &mut Router, node: usize, heading: Side, cost: u32, origin: Tile| {
            let tile = router.ground.centre(node);
            let length = distance(origin, Rect::of(tile)).max(1);
            let cost = match router.ground.kind(tile) {
                Kind::Open => cost + length,
                Kind::Doorstep => cost + length * DOORSTEP,
                Kind::Corridor => cost + length + style.crossing,
                Kind::Wall => return,
            };
            if cost < router.reached[node] / 4 {
                router.reached[node] = 4 * cost + heading as u32;
                router.touched.push(node);
                router.front.push(!(u64::from(cost + distance(tile, goal) * style.greed / 8) << 32 | node as u64));
            }
        };
        for side in Side::ALL {
            for along in from.min[side.along()]..from.max[side.along()] {
                let outside = self.brush.mouth(from, side, along).outside;
                if let Some(node) = self.ground.node(outside) {
                    // The middle of a wall is a little cheaper than its ends.
                    reach(self, node, side, along.abs_diff(from.middle()[side.along()]) / 2, outside);
                }
            }
        }
        while self.spent < until {
            let node = !self.front.pop()? as u32 as usize;
            let (tile, cost, heading) = (self.ground.centre(node), self.reached[node] / 4, self.reached[node] % 4);
            if let Some(mouth) = self.mouth_at(to, tile) {
                return Some((node, mouth));
            }
            self.reached[node] = heading;
            for side in Side::ALL.into_iter().filter(|_| cost > 0) {
                if let Some(next) = self.ground.beside(node, side) {
                    reach(self, next, side, cost + if side as u32 == heading { 0 } else { BEND }, tile);
                }
            }
            self.spent += 1;
        }
        None
    }

    /// Follows the search back from its end. Returns whether the way meets another corridor.
    fn trace(&self, from: Rect, (mut node, end): (usize, Mouth), edge: &mut Passage) -> bool {
        let heading = |node: usize| Side::ALL[self.reached[node] as usize % 4];
        let (mut corners, mut crosses) = (Vec::new(), false);
        loop {
            crosses |= self.ground.kind(self.ground.centre(node)) == Kind::Corridor;
            let before = self.ground.beside(node, heading(node).opposite());
            let Some(before) = before.filter(|&before| self.reached[before] != UNREACHED) else { break };
            corners.extend((heading(before) != heading(node)).then(|| self.ground.centre(before)));
            node = before;
        }
        corners.reverse();
        self.brush.sweep(edge, self.mouth_at(from, self.ground.centre(node)).unwrap_or(end), &corners, end);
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
