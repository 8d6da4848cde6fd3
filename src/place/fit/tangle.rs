//! Tells from the [`Guide`](super::guide::Guide) that the search would be in vain.
//!
//! Where cycles cross in the guide, the search walls a room in. It gets over a few such places by failing there many times, but
//! not over a drawing in which whole branches lie on one another.

use super::graph::{FitGraph, IN_TREE};
use super::guide::UNIT;
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::spatial::SpatialIndex;

/// The crossings that are tolerated: this many, and one more for so many loops.
const CROSSINGS: (usize, usize) = (16, 10);

/// Edges in trees do not count, as a tree is bent out of the way while it is placed.
pub(super) fn is_tangled(at: &[Tile], graph: &FitGraph, urgencies: &[usize]) -> bool {
    let mut index = SpatialIndex::for_sizes(std::iter::repeat_n(Size { width: UNIT, height: UNIT }, graph.edges.len()));
    let line = |edge: usize| graph.edges[edge].ends.map(|room| at[room]);
    let (mut crossings, most) = (Vec::new(), CROSSINGS.0 + graph.loop_count() / CROSSINGS.1);
    (0..graph.edges.len()).filter(|&edge| urgencies[edge] != IN_TREE).any(|edge| {
        let (own, bounds) = (crossings.len(), Rect::of(line(edge)[0]).union(Rect::of(line(edge)[1])));
        for other in index.near(bounds) {
            if parts(line(edge), line(other)) && parts(line(other), line(edge)) && !crossings[own..].contains(&other) {
                crossings.push(other);
            }
        }
        index.insert(edge, bounds);
        crossings.len() > most
    })
}

/// Whether the line through two points has the ends of another on opposite sides.
fn parts([from, to]: [Tile; 2], ends: [Tile; 2]) -> bool {
    let side = |end: Tile| {
        let (way, off) = (to - from, end - from);
        (i64::from(way.x) * i64::from(off.y) - i64::from(way.y) * i64::from(off.x)).signum()
    };
    side(ends[0]) * side(ends[1]) < 0
}
