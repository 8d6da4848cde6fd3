//! Keeps a search small by showing it only the pieces that matter.
//!
//! The window begins at the two door spans. While the way that is found runs into something outside it, it grows to
//! take in the surroundings of the legs that do, more widely each time. So the grid depends on what lies in the way,
//! not on the size of the world, and a door span that is walled in is found out as soon as those walls are in view.

use super::door_span::DoorSpan;
use super::grid::Grid;
use super::search::{self, Leg};
use super::splice::is_dropped;
use crate::base::geometry::{Rect, Tile};
use crate::base::steps::{OutOfSteps, Steps};
use crate::place::layout::drawing::Drawing;
use crate::place::layout::network::HALL;

/// The cheapest way between two door spans, if there is one.
pub(super) fn find_path(
    Drawing { network, rects }: &Drawing,
    spans: [&DoorSpan; 2],
    may_cross: bool,
    ignored: &[bool],
    steps: &mut Steps,
) -> Result<Option<Vec<Leg>>, OutOfSteps> {
    let landings = spans.map(|span| network.beyond(span.end));
    let hosts = spans.map(|span| network.ends[span.end].piece);
    let is_crossable = |piece: usize| {
        let is_landing = network.ends_of(piece).any(|end| network.ends[end].unrouted);
        may_cross && network.pieces[piece].owner.is_none() && !is_landing && !hosts.contains(&piece)
    };
    let mut unseen: Vec<_> = (0..rects.len()).filter(|&piece| ignored.get(piece) != Some(&true)).collect();
    unseen.retain(|&piece| !landings.contains(&piece) && !is_dropped(network, piece));
    let (mut obstacles, mut crossable) = (Vec::new(), Vec::new());
    let (mut collisions, mut margin) = (landings.map(|landing| rects[landing]).to_vec(), Tile::default());
    loop {
        margin = Rect::new(margin, HALL).max;
        for Rect { min, max } in collisions {
            steps.spend(unseen.len())?;
            let window = Rect { min: min - margin, max: max + margin };
            for piece in unseen.extract_if(.., |piece| rects[*piece].overlaps(window)) {
                obstacles.push(rects[piece]);
                crossable.extend(is_crossable(piece).then_some((piece, rects[piece])));
            }
        }
        let grid = Grid::new(&obstacles, spans, steps)?;
        let Some(way) = search::cheapest_path(&grid, &crossable, spans, steps)? else { return Ok(None) };
        steps.spend(way.len() * unseen.len())?;
        collisions = way.iter().map(|leg| leg.rect).collect();
        collisions.retain(|&leg| unseen.iter().any(|&piece| rects[piece].overlaps(leg)));
        if collisions.is_empty() {
            return Ok(Some(way));
        }
    }
}
