//! A rough drawing of the graph, which tells the search in which direction each room belongs.
//!
//! It is a stress layout by stochastic gradient descent (Zheng, Pawar and Goodman): two rooms at a time are moved towards
//! their distance in the graph, by ever smaller amounts. To keep the work linear, a room is paired only with those near it
//! and with a few pivots. All of it is in whole numbers.

use super::graph::FitGraph;
use crate::base::geometry::Tile;
use crate::base::random::Random;

/// The length of an edge.
pub(super) const UNIT: i32 = 256;
/// A room's near rooms are at most this many, and this many edges away.
const NEAR: (usize, i32) = (16, 3);
const PIVOTS: usize = 10;
/// Cosines and sines, in 256ths, of the angles at which the drawing is tried against the axes.
const ANGLES: [(i32, i32); 8] =
    [(256, 0), (251, 50), (237, 98), (213, 142), (181, 181), (142, 213), (98, 237), (50, 251)];

struct Spring {
    ends: [u32; 2],
    length: i32,
    /// In 65,536ths.
    stiffness: i32,
    /// Whether its second end is a pivot, which stands for many rooms and does not move.
    is_far: bool,
}

pub(super) struct Guide {
    pub at: Vec<Tile>,
    /// For each room, the nearest others, and how many edges away they are.
    pub near: Vec<Vec<(usize, i32)>>,
    springs: Vec<Spring>,
}

/// Breadth first from a room: up to `most` others, with their distances. `seen` is left as it was found.
fn nearest(graph: &FitGraph, room: usize, (most, furthest): (usize, i32), seen: &mut [bool]) -> Vec<(usize, i32)> {
    let mut found = vec![(room, 0)];
    seen[room] = true;
    for next in 0.. {
        let Some(&(from, distance)) = found.get(next).filter(|(_, distance)| *distance < furthest) else { break };
        let unseen = graph.neighbours(from).filter(|&other| !std::mem::replace(&mut seen[other], true));
        found.extend(unseen.take(most + 1 - found.len()).map(|other| (other, distance + 1)));
    }
    found.iter().for_each(|&(room, _)| seen[room] = false);
    found.split_off(1)
}

impl Guide {
    pub fn new(graph: &FitGraph, random: &mut Random) -> Guide {
        let (count, mut springs) = (graph.rooms.len(), Vec::new());
        let seen = &mut vec![false; count];
        let near: Vec<_> = (0..count).map(|room| nearest(graph, room, NEAR, seen)).collect();
        let mut add = |ends: [usize; 2], distance: i32, weight: usize, is_far| {
            let stiffness = (((weight as i64) << 16) / i64::from(distance).pow(2)).clamp(1, 1 << 16) as i32;
            springs.push(Spring {
                ends: ends.map(|end| end as u32),
                length: distance.min(1 << 12) * UNIT,
                stiffness,
                is_far,
            });
        };
        for (room, others) in near.iter().enumerate() {
            others
                .iter()
                .filter(|&&(other, _)| room < other)
                .for_each(|&(other, distance)| add([room, other], distance, 1, false));
        }
        // Each pivot is the room that is furthest from those before it.
        let (mut from_pivots, mut pivot) = (vec![i32::MAX; count], random.below(count));
        for _ in 0..PIVOTS.min(count / 2) {
            from_pivots[pivot] = 0;
            for (room, distance) in nearest(graph, pivot, (count, i32::MAX), seen) {
                from_pivots[room] = from_pivots[room].min(distance);
                if distance > NEAR.1 {
                    add(
                        [room, pivot],
                        distance,
                        (count / (4 * PIVOTS)).clamp(1, distance as usize),
                        count > 4 * PIVOTS,
                    );
                }
            }
            pivot = (0..count).max_by_key(|&room| from_pivots[room]).unwrap_or(0);
        }
        Guide { at: vec![Tile::default(); count], near, springs }
    }

    /// Draws it afresh, and returns the steps that this took. `pitch` is the length of an edge in tiles.
    pub fn redraw(&mut self, graph: &FitGraph, pitch: i32, random: &mut Random) -> usize {
        let pins = graph.rooms.iter().enumerate().filter_map(|(at, room)| Some((at, room.pin?)));
        let pins: Vec<_> =
            pins.map(|(at, pin)| (at, Tile { x: pin.x * UNIT / pitch, y: pin.y * UNIT / pitch })).collect();
        let sided: Vec<_> = graph.edges.iter().filter_map(|edge| Some((edge.ends, edge.side?.step()))).collect();
        let reach = self.springs.iter().map(|spring| spring.length).max().unwrap_or(UNIT);
        self.at.fill_with(|| Tile { x: random.between(0, reach), y: random.between(0, reach) });
        random.shuffle(&mut self.springs);
        let (mut rate, mut rounds) = (i64::from(reach / UNIT).pow(2) << 8, 0);
        while rate > 32 {
            let start = random.below(self.springs.len());
            self.springs[start..]
                .iter()
                .chain(&self.springs[..start])
                .for_each(|spring| spring.relax(&mut self.at, rate));
            for &([from, to], step) in &sided {
                let miss = self.at[to] - self.at[from] - step.scaled(UNIT, 1);
                (self.at[from], self.at[to]) = (self.at[from] + miss.scaled(1, 2), self.at[to] - miss.scaled(1, 2));
            }
            if pins.len() > 1 {
                pins.iter().for_each(|&(room, pin)| self.at[room] = pin);
            }
            (rate, rounds) = (rate * 2 / 3, rounds + 1);
        }
        if pins.len() < 2 && !graph.edges.is_empty() {
            self.align(graph, if sided.is_empty() { &ANGLES } else { &ANGLES[..1] });
        }
        rounds * self.springs.len()
    }

    /// Turns it so that edges run along the axes as far as they can, and scales it so that their mean length is the unit.
    fn align(&mut self, graph: &FitGraph, angles: &[(i32, i32)]) {
        let turned = |tile: Tile, (cos, sin): (i32, i32)| {
            tile.scaled(cos, 256) + Tile { x: -tile.y, y: tile.x }.scaled(sin, 256)
        };
        let ways = || graph.edges.iter().map(|edge| self.at[edge.ends[1]] - self.at[edge.ends[0]]);
        let along_axes = |&angle: &(i32, i32)| {
            ways().map(|way| turned(way, angle)).map(|way| i64::from(way.x.abs() + way.y.abs())).sum::<i64>()
        };
        let angle = angles.iter().copied().min_by_key(along_axes).unwrap_or(ANGLES[0]);
        let mean = ways().map(|way| i64::from(length(way))).sum::<i64>() / graph.edges.len() as i64;
        self.at.iter_mut().for_each(|at| *at = turned(*at, angle).scaled(UNIT, (mean as i32).max(UNIT / 4)));
    }
}

/// Within 4% of the Euclidean length.
fn length(Tile { x, y }: Tile) -> i32 {
    let (long, short) = (i64::from(x.abs().max(y.abs())), i64::from(x.abs().min(y.abs())));
    long.max((7 * long + 4 * short) / 8) as i32
}

impl Spring {
    /// `rate` is in 256ths.
    fn relax(&self, at: &mut [Tile], rate: i64) {
        let [a, b] = self.ends.map(|end| end as usize);
        let way = at[b] - at[a];
        let now = i64::from(length(way).max(1));
        let share = ((i64::from(self.stiffness) * rate) >> 8).min(1 << 16);
        let pull = ((now - i64::from(self.length)) * share / now) >> u8::from(!self.is_far);
        let step = Tile { x: ((i64::from(way.x) * pull) >> 16) as i32, y: ((i64::from(way.y) * pull) >> 16) as i32 };
        at[a] = at[a] + step;
        if !self.is_far {
            at[b] = at[b] - step;
        }
    }
}
