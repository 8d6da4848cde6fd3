//! Keeps a search small by showing it only the pieces that matter.
//!
//! The window begins at the two doorways. While the way that is found runs into something outside it, it grows to take
//! in the surroundings of the legs that do, more widely each time. So the grid depends on what lies in the way, not on
//! the size of the world, and a doorway that is walled in is found out as soon as those walls are in view.

use super::doorway::Doorway;
use super::grid::Grid;
use super::search::{self, Leg};
use super::splice::is_dropped;
use crate::base::geometry::{Rect, Tile};
use crate::base::steps::{OutOfSteps, Steps};
use crate::place::layout::drawing::Drawing;
use crate::place::layout::network::HALL;

/// The cheapest way between two doorways, if there is one.
pub(super) fn find_way(
    Drawing { network, rects }: &Drawing,
    doorways: [&Doorway; 2],
    may_cross: bool,
    ignored: &[bool],
    steps: &mut Steps,
) -> Result<Option<Vec<Leg>>, OutOfSteps> {
    let landings = doorways.map(|doorway| network.beyond(doorway.end));
    let hosts = doorways.map(|doorway| network.ends[doorway.end].piece);
    let is_crossable = |piece: usize| {
        let is_landing = network.ends_of(piece).any(|end| network.ends[end].loose);
        may_cross && network.pieces[piece].owner.is_none() && !is_landing && !hosts.contains(&piece)
    };
    let mut unseen: Vec<_> = (0..rects.len()).filter(|&piece| ignored.get(piece) != Some(&true)).collect();
    unseen.retain(|&piece| !landings.contains(&piece) && !is_dropped(network, piece));
    let (mut obstacles, mut crossable) = (Vec::new(), Vec::new());
    let (mut trouble, mut margin) = (landings.map(|landing| rects[landing]).to_vec(), Tile::default());
    loop {
        margin = Rect::new(margin, HALL).max;
        for Rect { min, max } in trouble {
            steps.spend(unseen.len())?;
            let window = Rect { min: min - margin, max: max + margin };
            for piece in unseen.extract_if(.., |piece| rects[*piece].overlaps(window)) {
                obstacles.push(rects[piece]);
                crossable.extend(is_crossable(piece).then_some((piece, rects[piece])));
            }
        }
        let grid = Grid::new(&obstacles, doorways, steps)?;
        let Some(way) = search::cheapest_way(&grid, &crossable, doorways, steps)? else { return Ok(None) };
        steps.spend(way.len() * unseen.len())?;
        trouble = way.iter().map(|leg| leg.rect).collect();
        trouble.retain(|&leg| unseen.iter().any(|&piece| rects[piece].overlaps(leg)));
        if trouble.is_empty() {
            return Ok(Some(way));
        }
    }
}
