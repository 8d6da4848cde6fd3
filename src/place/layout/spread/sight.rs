//! Keeps things in order on one axis only if they are in sight of one another, so that the rest can close up.
//!
//! While nothing moves on the other axis, only plots and tracks that lie abreast can collide. It is enough to tie each
//! to its nearest neighbour on either side at the place where it begins: the others follow from those.

use super::plots::Plots;
use super::system::{Gap, Mark, System};
use crate::base::geometry::{Axis, Side};
use crate::base::sort;
use crate::base::union_find::UnionFind;
use crate::model::twin;
use crate::place::layout::network::Network;

/// A plot or a track.
struct Block {
    group: usize,
    /// By `Side as usize`.
    sides: [Mark; 4],
}

/// The system must hold a solution in which nothing overlaps.
pub(super) fn keep_apart(network: &Network, groups: &mut UnionFind, plots: &Plots, axis: Axis, system: &mut System) {
    let [back, start] = if axis == Axis::X { [Side::West, Side::North] } else { [Side::North, Side::West] };
    let mut blocks: Vec<_> =
        plots.fences.iter().enumerate().map(|(piece, &sides)| Block { group: groups.of(piece), sides }).collect();
    // A track that runs along the axis is sheltered by the plots at its ends.
    for end in (0..network.ends.len()).filter(|&end| network.ends[end].side == start) {
        let fence = |end| plots.fence(network, end);
        let mut sides = Side::ALL.map(|side| plots.verge(end, side));
        (sides[start as usize], sides[start.opposite() as usize]) = (fence(twin(end)), fence(end));
        if system.at(fence(end)) != system.at(fence(twin(end))) {
            blocks.push(Block { group: groups.of(network.beyond(end)), sides });
        }
    }
    let spans = ranks(2 * blocks.len(), &|at| {
        let Block { group, sides } = blocks[at / 2];
        ((group as i64) << 32) + i64::from(system.at(sides[start.turned(2 * (at % 2) as i32) as usize]))
    });
    let mut order: Vec<_> = (0..blocks.len()).collect();
    sort::by_key(&mut order, &|block| system.at(blocks[block].sides[back as usize]).into());
    for heading in [back.opposite(), back] {
        let mut canvas = Canvas(vec![None; 2 * spans.len()]);
        for (coat, &block) in order.iter().enumerate() {
            if let Some(behind) = canvas.top_coat(spans[2 * block]) {
                let (from, to) = (blocks[order[behind]].sides, blocks[block].sides);
                system.order(from[heading as usize], heading, to[heading.opposite() as usize], Gap::Empty);
            }
            canvas.paint(spans[2 * block], spans[2 * block + 1], coat);
        }
        order.reverse();
    }
}

/// Replaces keys by numbers below `count` that compare as they do.
fn ranks(count: usize, key: &dyn Fn(usize) -> i64) -> Vec<usize> {
    let keys: Vec<_> = (0..count).map(key).collect();
    let (mut order, mut ranks): (Vec<_>, _) = ((0..count).collect(), vec![0; count]);
    sort::by_key(&mut order, &|at| keys[at]);
    for pair in order.windows(2) {
        ranks[pair[1]] = ranks[pair[0]] + usize::from(keys[pair[0]] != keys[pair[1]]);
    }
    ranks
}

/// A line that is painted over, stretch by stretch. It is a segment tree with its leaves in its second half.
struct Canvas(Vec<Option<usize>>);

impl Canvas {
    fn paint(&mut self, from: usize, to: usize, coat: usize) {
        let (mut from, mut to) = (from + self.0.len() / 2, to + self.0.len() / 2);
        while from < to {
            (self.0[from], self.0[to - 1]) = (Some(coat), Some(coat));
            (from, to) = (from.div_ceil(2), to / 2);
        }
    }

    fn top_coat(&self, at: usize) -> Option<usize> {
        let leaf = at + self.0.len() / 2;
        (0..=leaf.ilog2()).filter_map(|level| self.0[leaf >> level]).max()
    }
}
