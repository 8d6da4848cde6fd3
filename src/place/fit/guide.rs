//! A rough drawing of the graph, which tells the search in which direction each room belongs.
//!
//! It is a stress layout by stochastic gradient descent (Zheng, Pawar and Goodman): two rooms at a time are moved towards
//! their distance in the graph, by ever smaller amounts. To keep the work nearly linear, a room is paired only with those
//! near it and with pivots, of which a few reach across the whole graph and many reach a little way. All of it is in whole
//! numbers.

use super::graph::FitGraph;
use crate::base::geometry::Tile;
use crate::base::random::Random;

/// The length of an edge.
pub(super) const UNIT: i32 = 256;
/// A room's near rooms are at most this many, and this many edges away.
const NEAR: (usize, i32) = (16, 3);
/// One room in so many is a pivot. The first so many pivots reach every room, and later ones ever fewer.
const PIVOTS: (usize, usize) = (4, 24);
/// How many springs to pivots are relaxed in one round, for each room.
const FAR_PER_ROUND: usize = 24;
/// The last rounds, from this rate on, leave out the springs that are longer than this. They would stretch the branches.
const FINISH: (i64, i32) = (1_000, 8 * UNIT);
/// A graph of up to this many rooms has pivots that move too.
const SMALL: usize = 40;
/// Cosines and sines, in 256ths, of the angles at which the drawing is tried against the axes.
const ANGLES: [(i32, i32); 8] =
    [(256, 0), (251, 50), (237, 98), (213, 142), (181, 181), (142, 213), (98, 237), (50, 251)];

struct Spring {
    ends: [u32; 2],
    length: i32,
    /// In 65,536ths.
    stiffness: i32,
    /// Whether its second end stays where it is.
    is_anchored: bool,
}

pub(super) struct Guide {
    pub at: Vec<Tile>,
    /// For each room, the nearest others, and how many edges away they are.
    pub near: Vec<Vec<(usize, i32)>>,
    /// Those between near rooms, and those to pivots.
    springs: [Vec<Spring>; 2],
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

/// The rates of the rounds, in 256ths. At the first, a spring of this length is relaxed completely.
fn rates(longest: i32) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(i64::from(longest / UNIT).pow(2) << 8), |rate| Some(rate * 2 / 3))
        .take_while(|&rate| rate > 32)
}

impl Guide {
    pub fn new(graph: &FitGraph, random: &mut Random) -> Guide {
        let count = graph.rooms.len();
        let seen = &mut vec![false; count];
        let near: Vec<_> = (0..count).map(|room| nearest(graph, room, NEAR, seen)).collect();
        let (mut close, mut far) = (Vec::new(), Vec::new());
        for (room, others) in near.iter().enumerate() {
            close.extend(
                others
                    .iter()
                    .filter(|&&(other, _)| room < other)
                    .map(|&(other, distance)| Spring::new([room, other], distance, false)),
            );
        }
        let mut pivots: Vec<_> = (0..count).collect();
        random.shuffle(&mut pivots);
        for (nth, &pivot) in pivots.iter().enumerate().take(count.div_ceil(PIVOTS.0)) {
            let others = nearest(graph, pivot, (count * PIVOTS.1 / (nth + 1), i32::MAX), seen).into_iter();
            far.extend(
                others
                    .filter(|&(_, distance)| distance > NEAR.1)
                    .map(|(room, distance)| Spring::new([room, pivot], distance, count > SMALL)),
            );
        }
        Guide { at: vec![Tile::default(); count], near, springs: [close, far] }
    }

    /// Draws it afresh, and returns the steps that this took. `pitch` is the length of an edge in tiles.
    pub fn redraw(&mut self, graph: &FitGraph, pitch: i32, random: &mut Random) -> usize {
        let pins = graph.rooms.iter().enumerate().filter_map(|(at, room)| Some((at, room.pin?.scaled(UNIT, pitch))));
        let pins: Vec<_> = pins.collect();
        let sided: Vec<_> = graph.edges.iter().filter_map(|edge| Some((edge.ends, edge.side?.step()))).collect();
        let longest = self.springs.iter().flatten().map(|spring| spring.length).max().unwrap_or(UNIT);
        self.at.fill_with(|| Tile { x: random.between(0, longest), y: random.between(0, longest) });
        self.springs.iter_mut().for_each(|springs| random.shuffle(springs));
        let ([close, far], mut work) = (&self.springs, 0);
        let mut batches = far.chunks(FAR_PER_ROUND * self.at.len()).cycle();
        for rate in rates(longest) {
            let batch = batches.next().unwrap_or_default();
            let springs = batch.iter().filter(|spring| rate >= FINISH.0 || spring.length <= FINISH.1).chain(close);
            springs.for_each(|spring| spring.relax(&mut self.at, rate));
            for &([from, to], step) in &sided {
                let miss = (self.at[to] - self.at[from] - step.scaled(UNIT, 1)).scaled(1, 2);
                (self.at[from], self.at[to]) = (self.at[from] + miss, self.at[to] - miss);
            }
            pins.iter().filter(|_| pins.len() > 1).for_each(|&(room, pin)| self.at[room] = pin);
            work += batch.len() + close.len();
        }
        if pins.len() < 2 && !graph.edges.is_empty() {
            self.align(graph, if sided.is_empty() { &ANGLES } else { &ANGLES[..1] });
        }
        work
    }

    /// Draws afresh the free rooms among the `size` nearest to one, with a spring between every two. That undoes a twist which the fewer
    /// springs of the whole drawing have left. Returns the steps that this took.
    pub fn redraw_near(
        &mut self,
        graph: &FitGraph,
        room: usize,
        size: usize,
        is_free: impl Fn(usize) -> bool,
        random: &mut Random,
    ) -> usize {
        let (seen, middle, mut springs) = (&mut vec![false; self.at.len()], self.at[room], Vec::new());
        let patch = nearest(graph, room, (size, i32::MAX), seen).into_iter().map(|(other, _)| other);
        let free: Vec<_> = patch.chain([room]).filter(|&room| is_free(room)).collect();
        for &room in &free {
            self.at[room] = middle + Tile { x: random.between(-UNIT, UNIT), y: random.between(-UNIT, UNIT) };
            let others = nearest(graph, room, (size + 10, i32::MAX), seen).into_iter();
            let others = others.filter(|(other, _)| !is_free(*other) || free.contains(other));
            springs.extend(others.map(|(other, distance)| Spring::new([room, other], distance, true)));
        }
        random.shuffle(&mut springs);
        let rounds =
            rates(FINISH.1).inspect(|&rate| springs.iter().for_each(|spring| spring.relax(&mut self.at, rate)));
        rounds.count() * springs.len()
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
    fn new(ends: [usize; 2], distance: i32, is_anchored: bool) -> Spring {
        let distance = distance.min(1 << 12);
        Spring {
            ends: ends.map(|end| end as u32),
            length: distance * UNIT,
            stiffness: ((1 << 16) / distance.pow(2)).max(1),
            is_anchored,
        }
    }

    /// `rate` is in 256ths.
    fn relax(&self, at: &mut [Tile], rate: i64) {
        let [a, b] = self.ends.map(|end| end as usize);
        let way = at[b] - at[a];
        let now = i64::from(length(way).max(1));
        let share = ((i64::from(self.stiffness) * rate) >> 8).min(1 << 16);
        let pull = ((now - i64::from(self.length)) * share / now) >> u8::from(!self.is_anchored);
        let step = Tile { x: ((i64::from(way.x) * pull) >> 16) as i32, y: ((i64::from(way.y) * pull) >> 16) as i32 };
        at[a] = at[a] + step;
        if !self.is_anchored {
            at[b] = at[b] - step;
        }
    }
}
