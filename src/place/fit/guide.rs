//! A rough drawing of the graph, which tells the search in which direction each room belongs.
//!
//! It is a stress layout by stochastic gradient descent (Zheng, Pawar and Goodman): two rooms at a time are moved towards
//! their distance in the graph, by ever smaller amounts. To keep the work nearly linear, a room is paired only with those
//! near it and with pivots, of which a few reach across the whole graph and many reach a little way. A large graph starts
//! from its [`outline`]. All of it is in whole numbers.

use super::graph::FitGraph;
use super::outline;
use super::walk::Walk;
use crate::base::geometry::Tile;
use crate::base::random::Random;

/// The length of an edge.
pub(super) const UNIT: i32 = 256;
/// A room has springs to the nearest rooms, up to this many edges away.
const CLOSE: i32 = 4;
/// Its place is judged from at most this many of them, up to this many edges away.
const NEAR: (usize, i32) = (16, 3);
/// One room in so many is a pivot. The first so many pivots reach every room, and later ones ever fewer.
const PIVOTS: (usize, usize) = (4, 24);
/// A spring of more edges than this is long. Its stiffness falls only as its length and not as the square, because it stands
/// for the springs to all the rooms round its pivot.
const LONG: i32 = 8;
/// For each room, how many of the long, the middling and the close springs are relaxed in one round.
const PER_ROUND: [usize; 3] = [16, 8, 32];
/// The same below this rate. To the end, long springs would stretch the branches.
const FINISH: (i64, [usize; 3]) = (2_000, [0, 4, 32]);
/// Distances count as no more than this, so that nothing overflows.
const MAX_DISTANCE: i32 = 1 << 12;
/// An outline is trusted at distances of more edges than this.
const OUTLINE_BLUR: i32 = 6;
/// A graph of up to this many rooms needs no outline, and has pivots that move too.
pub(super) const SMALL: usize = 64;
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
    /// The long springs to pivots, the other springs to pivots, and those between close rooms.
    springs: [Vec<Spring>; 3],
    /// In a large graph, what its outline is drawn from: a row for each pivot that reaches every room.
    distances: Vec<Vec<i64>>,
    walk: Walk,
}

/// The rates of the rounds, in 256ths. At the first, a spring of this many edges is relaxed completely.
fn rates(longest: i32) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(i64::from(softness(longest)) << 8), |rate| Some(rate * 2 / 3))
        .take_while(|&rate| rate > 48)
}

fn softness(distance: i32) -> i32 {
    distance * distance.min(LONG)
}

impl Guide {
    /// `close_springs` is the most that each room has. More make a truer drawing, and take longer.
    pub fn new(graph: &FitGraph, close_springs: usize, random: &mut Random) -> Guide {
        let count = graph.rooms.len();
        let (mut walk, mut near, mut distances) = (Walk::new(graph), Vec::with_capacity(count), Vec::new());
        let (mut long, mut middling, mut close) = (Vec::new(), Vec::new(), Vec::with_capacity(4 * count));
        for room in 0..count {
            let others = walk.nearest(room, close_springs, CLOSE);
            for &(other, distance) in others.iter().filter(|&&(other, _)| room < other) {
                close.push(Spring::new([room, other], distance, false));
            }
            near.push(others[..others.partition_point(|&(_, distance)| distance <= NEAR.1).min(NEAR.0)].to_vec());
        }
        let mut pivots = Vec::from_iter(0..count);
        random.shuffle(&mut pivots);
        for (nth, &pivot) in pivots[..count.div_ceil(PIVOTS.0)].iter().enumerate() {
            let mut row = vec![0; if nth < PIVOTS.1 && count > SMALL { count } else { 0 }];
            for &(room, distance) in walk.nearest(pivot, count * PIVOTS.1 / (nth + 1), i32::MAX) {
                let distance = distance.min(MAX_DISTANCE);
                if let Some(entry) = row.get_mut(room) {
                    *entry = i64::from(distance * distance);
                }
                if distance > CLOSE {
                    let springs = if distance > LONG { &mut long } else { &mut middling };
                    springs.push(Spring::new([room, pivot], distance, count > SMALL));
                }
            }
            if !row.is_empty() {
                distances.push(outline::centred(row));
            }
        }
        Guide { at: vec![Tile::default(); count], near, springs: [long, middling, close], distances, walk }
    }

    /// Draws it afresh, and returns the steps that this took. `pitch` is the length of an edge in tiles.
    pub fn redraw(&mut self, graph: &FitGraph, pitch: i32, random: &mut Random) -> usize {
        let pins = graph.rooms.iter().enumerate().filter_map(|(at, room)| Some((at, room.pin?.scaled(UNIT, pitch))));
        let pins: Vec<_> = pins.collect();
        let sided: Vec<_> = graph.edges.iter().filter_map(|edge| Some((edge.ends, edge.side?.step()))).collect();
        // An outline knows nothing of sides and pins, and might be their mirror image.
        let blur = if self.distances.is_empty() || !sided.is_empty() || pins.len() > 1 {
            let longest = self.springs.iter().flatten().map(|spring| spring.length).max().unwrap_or(UNIT);
            self.at.fill_with(|| Tile { x: random.between(0, longest), y: random.between(0, longest) });
            longest / UNIT
        } else {
            outline::draw(&mut self.at, &self.distances, &mut self.walk, random);
            OUTLINE_BLUR
        };
        self.springs.iter_mut().for_each(|springs| random.shuffle(springs));
        let (mut work, mut cursors) = (0, [0; 3]);
        for rate in rates(blur) {
            let shares = if rate < FINISH.0 { FINISH.1 } else { PER_ROUND };
            for ((springs, share), cursor) in self.springs.iter().zip(shares).zip(&mut cursors) {
                let size = springs.len().min(share * self.at.len());
                let end = springs.len().min(*cursor + size);
                let wrapped = *cursor + size - end;
                relax(&springs[*cursor..end], &mut self.at, rate);
                relax(&springs[..wrapped], &mut self.at, rate);
                (*cursor, work) = (if end == springs.len() { wrapped } else { end }, work + size);
            }
            for &([from, to], step) in &sided {
                let miss = (self.at[to] - self.at[from] - step.scaled(UNIT, 1)).scaled(1, 2);
                (self.at[from], self.at[to]) = (self.at[from] + miss, self.at[to] - miss);
            }
            pins.iter().filter(|_| pins.len() > 1).for_each(|&(room, pin)| self.at[room] = pin);
        }
        if pins.len() < 2 && !graph.edges.is_empty() {
            self.align(graph, if sided.is_empty() { &ANGLES } else { &ANGLES[..1] });
        }
        work
    }

    /// Draws afresh the free rooms among the `size` nearest to one, with a spring between every two. That undoes a twist which
    /// the fewer springs of the whole drawing have left. Returns the steps that this took.
    pub fn redraw_near(
        &mut self,
        room: usize,
        size: usize,
        is_free: impl Fn(usize) -> bool,
        random: &mut Random,
    ) -> usize {
        let (middle, mut free, mut springs) = (self.at[room], vec![room], Vec::new());
        free.extend(self.walk.nearest(room, size, i32::MAX).iter().map(|&(other, _)| other));
        free.retain(|&room| is_free(room));
        for &room in &free {
            self.at[room] = middle + Tile { x: random.between(-UNIT, UNIT), y: random.between(-UNIT, UNIT) };
            for &(other, distance) in self.walk.nearest(room, size + 10, i32::MAX) {
                let moves = free.contains(&other);
                if moves && room < other || !is_free(other) {
                    springs.push(Spring::new([room, other], distance, !moves));
                }
            }
        }
        random.shuffle(&mut springs);
        rates(LONG).inspect(|&rate| relax(&springs, &mut self.at, rate)).count() * springs.len()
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
        let (ends, stiffness) = (ends.map(|end| end as u32), (1 << 16) / softness(distance));
        Spring { ends, length: distance * UNIT, stiffness, is_anchored }
    }
}

/// `rate` is in 256ths.
fn relax(springs: &[Spring], at: &mut [Tile], rate: i64) {
    for spring in springs {
        let [a, b] = spring.ends.map(|end| end as usize);
        let way = at[b] - at[a];
        // A division in 32 bits is several times quicker than one in 64.
        let slack = ((spring.length as u32) << 11) / length(way).max(1) as u32;
        let share = ((i64::from(spring.stiffness) * rate) >> 8).min(1 << 16);
        let pull = (((1 << 11) - i64::from(slack)) * share) >> (11 + u8::from(!spring.is_anchored));
        let step = Tile { x: ((i64::from(way.x) * pull) >> 16) as i32, y: ((i64::from(way.y) * pull) >> 16) as i32 };
        at[a] = at[a] + step;
        if !spring.is_anchored {
            at[b] = at[b] - step;
        }
    }
}
