//! Finds one corridor's way, by A* for the centre of the brush.

use crate::dungeon::brush::{Brush, Mouth};
use crate::dungeon::context::{Context, Passage};
use crate::geometry::{Axis, Rect, Side, Tile};
use crate::tiles::{Terrain, TileMap};
use std::collections::BinaryHeap;

/// Costs, in tiles of corridor.
const BEND: u32 = 4;
const CROSSING: u32 = 200;

pub(super) fn distance(tile: Tile, rect: Rect) -> u32 {
    Axis::BOTH.map(|axis| (rect.min[axis] - tile[axis]).max(tile[axis] - rect.max[axis] + 1).max(0) as u32).iter().sum()
}

pub(super) struct Router {
    brush: Brush,
    /// For each centre of the brush: `Floor` if it is clear, `Door` if it meets a corridor, and else it is in a wall.
    ground: TileMap,
    /// For each centre that has been reached: one more than its cost, times four, plus the side it was heading for.
    reached: Vec<u32>,
    /// How many more tiles may be looked at.
    pub steps: i64,
}

impl Router {
    pub fn new(context: &Context, steps: i64) -> Router {
        let (brush, ground) = (Brush(context.settings.corridor_width), context.map.clone());
        Router { brush, reached: vec![0; ground.tiles.len()], ground, steps }
    }

    pub fn clear(&mut self, context: &Context) {
        let (square, inside) = (self.brush.at(Tile::default()), self.ground.bounds().grown(-1));
        self.ground.fill(
            Rect { min: inside.min - square.min, max: inside.max - square.max + Tile { x: 1, y: 1 } },
            Terrain::Floor,
        );
        context
            .rooms
            .iter()
            .for_each(|room| self.ground.fill(self.brush.centres_over(room.floor.grown(1)), Terrain::Wall));
    }

    /// Gives an edge its way, if there is one, and says whether that meets another corridor.
    pub fn join(&mut self, from: Rect, to: Rect, edge: &mut Passage) -> Option<bool> {
        if let Some(path) = through_shared_wall(from, to) {
            edge.path = path.into();
            return Some(false);
        }
        let mut touched = Vec::new();
        let found = self.search(from, to, &mut touched).map(|end| self.trace(from, end, edge));
        touched.into_iter().for_each(|at| self.reached[at] = 0);
        for tile in edge.rects.iter().flat_map(|rect| self.brush.centres_over(rect.grown(1)).tiles()) {
            if self.ground.get(tile) == Terrain::Floor {
                self.ground.set(tile, Terrain::Door);
            }
        }
        found
    }

    /// The mouth of `floor` that has its outside at this centre.
    fn mouth_at(&self, floor: Rect, centre: Tile) -> Option<Mouth> {
        let on_wall = |side: &Side| (floor.min[side.along()]..floor.max[side.along()]).contains(&centre[side.along()]);
        let mut mouths =
            Side::ALL.into_iter().filter(on_wall).map(|side| self.brush.mouth(floor, side, centre[side.along()]));
        mouths.find(|mouth| mouth.outside == centre)
    }

    fn search(&mut self, from: Rect, to: Rect, touched: &mut Vec<usize>) -> Option<Mouth> {
        let (mut front, goal) = (BinaryHeap::new(), self.brush.centres_over(to.grown(2)));
        let mut reach = |router: &mut Router, front: &mut BinaryHeap<u64>, tile: Tile, heading: Side, cost: u32| {
            let (Some(at), ground) = (router.ground.index(tile), router.ground.get(tile)) else { return };
            let cost = cost.saturating_add(if ground == Terrain::Door { CROSSING } else { 1 }).min(u32::MAX / 8);
            if ground.is_walkable() && (router.reached[at] == 0 || cost < router.reached[at] / 4) {
                router.reached[at] = 4 * cost + heading as u32;
                touched.push(at);
                front.push(!(u64::from(cost + distance(tile, goal)) << 32 | at as u64));
            }
        };
        for side in Side::ALL {
            // The middle of a wall is a little cheaper than its ends.
            for along in from.min[side.along()]..from.max[side.along()] {
                let cost = along.abs_diff(from.middle()[side.along()]) / 2;
                reach(self, &mut front, self.brush.mouth(from, side, along).outside, side, cost);
            }
        }
        while self.steps > 0 {
            let at = !front.pop()? as u32 as i32;
            let (tile, state) =
                (Tile { x: at % self.ground.width, y: at / self.ground.width }, self.reached[at as usize]);
            if let Some(mouth) = self.mouth_at(to, tile) {
                return Some(mouth);
            }
            for side in Side::ALL {
                reach(
                    self,
                    &mut front,
                    tile + side.step(),
                    side,
                    state / 4 + if side as u32 == state % 4 { 0 } else { BEND },
                );
            }
            self.steps -= 4;
        }
        None
    }

    /// Follows the search back from its end. Returns whether the way meets another corridor.
    fn trace(&self, from: Rect, end: Mouth, edge: &mut Passage) -> bool {
        let heading = |tile| {
            self.ground
                .index(tile)
                .map(|at| self.reached[at])
                .filter(|&state| state > 0)
                .map(|state| Side::ALL[state as usize % 4])
        };
        let (mut tile, mut corners, mut crosses) = (end.outside, Vec::new(), false);
        while let Some(side) = heading(tile) {
            crosses |= self.ground.get(tile) == Terrain::Door;
            let Some(earlier) = heading(tile - side.step()) else { break };
            tile = tile - side.step();
            corners.extend((earlier != side).then_some(tile));
        }
        corners.reverse();
        self.brush.sweep(edge, self.mouth_at(from, tile).unwrap_or(end), &corners, end);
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
