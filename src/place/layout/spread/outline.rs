//! Keeps the sides of a face from running into one another.
//!
//! A face's outline is a ring of straight strokes, along tracks and round plots. Wherever it turns left twice it has a
//! pocket, which is cut off as a rectangle. In the end an inner face is one rectangle, and an outer face is four
//! staircases that cannot meet. If no rectangle is inside out they tile the face, so nothing overlaps.
//!
//! Any order of cuts would do. Cutting alongside tracks first stands the branches of a tree side by side, where other
//! orders would wrap each round the last.

use super::plots::Plots;
use super::system::{Gap, Mark, System};
use crate::base::geometry::Side;
use crate::place::layout::faces::{Faces, quarters};
use crate::place::layout::network::Network;

const LEFT: i32 = 3;
const RIGHT: i32 = 1;

#[derive(Clone, Copy)]
struct Stroke {
    heading: Side,
    /// Where it lies, on the axis that it does not run along.
    mark: Mark,
    /// Whether it is the side of a track, or of the branch that a track leads to.
    is_flank: bool,
}

pub(super) fn keep_open(network: &Network, faces: &Faces, face: usize, plots: &Plots, system: &mut System) {
    let mut ring = Vec::new();
    for end in faces.around(face) {
        let (heading, fences) = (network.ends[end].side, plots.fences[network.beyond(end)]);
        ring.push(Stroke { heading, mark: plots.verge(end, heading.turned(-1)), is_flank: true });
        for side in (0..=faces.corners_after(network, end)).map(|corner| heading.opposite().turned(corner)) {
            ring.push(Stroke { heading: side.turned(1), mark: fences[side as usize], is_flank: false });
        }
    }
    // The ring turns, by moving strokes from its front to its back, until a whole lap cuts nothing.
    let (mut front, mut uncut) = (0, 0);
    while uncut < ring.len() - front {
        if let Some((count, strokes)) = cut_last_pocket(&ring[front..], system) {
            ring.truncate(ring.len() - count);
            ring.extend(strokes);
            uncut = 0;
        } else {
            ring.push(ring[front]);
            (front, uncut) = (front + 1, uncut + 1);
        }
    }
    ring.extend_from_within(front..front + 2);
    keep_lengths(&ring[front..], system);
}

/// How many strokes to take from the back of the ring, and the two to put there instead.
fn cut_last_pocket(ring: &[Stroke], system: &mut System) -> Option<(usize, [Stroke; 2])> {
    let last = *ring.last_chunk()?;
    let &[next, .., before, a, b, c, d, e] = ring else { return cut_corner(last, system) };
    if turns([a, b, c, d]) != [RIGHT, LEFT, LEFT] || turns(last) != [LEFT, LEFT, RIGHT] {
        return cut_corner(last, system);
    }
    // A pocket that is open at both sides gets a lid, so that neither side has to be the higher.
    let lid = Stroke { mark: system.mark(), is_flank: false, ..a };
    keep_lengths(&[before, a, b, c, d, e, next], system);
    for rim in [a, e] {
        system.order(rim.mark, rim.heading.turned(-1), lid.mark, Gap::Empty);
    }
    Some((6, [before, lid]))
}

/// Draws the first stroke on to meet the last, or the last back to meet the first.
fn cut_corner(strokes: [Stroke; 4], system: &mut System) -> Option<(usize, [Stroke; 2])> {
    let [mut first, second, third, mut last] = strokes;
    match turns(strokes) {
        [RIGHT, LEFT, LEFT] if third.is_flank => first.is_flank = true,
        [LEFT, LEFT, RIGHT] => last.is_flank |= second.is_flank,
        _ => return None,
    }
    keep_lengths(&strokes, system);
    Some((4, [first, last]))
}

fn turns(strokes: [Stroke; 4]) -> [i32; 3] {
    [0, 1, 2].map(|at| quarters(strokes[at].heading, strokes[at + 1].heading))
}

/// No stroke between the first and the last may run backwards.
fn keep_lengths(strokes: &[Stroke], system: &mut System) {
    for three in strokes.windows(3) {
        system.order(three[0].mark, three[1].heading, three[2].mark, Gap::Empty);
    }
}
