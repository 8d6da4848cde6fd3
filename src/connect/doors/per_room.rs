//! What a game does when each room places its own doors, so that its author can see which pairs will miss.

use super::alignment::delta_between;
use super::slot::{corner, spacing};
use super::{Decision, PlacedPlan};
use crate::model::{PortId, Slots, twin};

pub(super) fn decide(placed: PlacedPlan, port: PortId) -> Decision {
    let slots = [slot(placed, port), slot(placed, twin(port))];
    let on_its_wall = |end: PortId| {
        let Slots { first, last, .. } = placed.plan.slots(end);
        (f64::from(first)..=f64::from(last)).contains(&slots[end % 2])
    };
    let delta = delta_between(placed, port, slots);
    let meet = placed.plan.graph.agrees(port) && delta.x.abs().max(delta.y.abs()) <= placed.tolerance();
    Decision { slots, aligned: meet && on_its_wall(port) && on_its_wall(twin(port)) }
}

fn slot(placed: PlacedPlan, port: PortId) -> f64 {
    let borrowed = || {
        let offset = (placed.position(twin(port)) - placed.position(port))[placed.plan.graph[port].side.along()];
        Some(spaced(placed, twin(port)).filter(|_| placed.plan.graph.agrees(port))? + placed.tile_size.tiles(offset))
    };
    spaced(placed, port).or_else(borrowed).unwrap_or_else(|| corner(placed, port).into())
}

/// Evenly spaced, and not rounded to a tile.
fn spaced(placed: PlacedPlan, port: PortId) -> Option<f64> {
    let Slots { first, last, .. } = placed.plan.slots(port);
    spacing(placed, port).map(|(rank, gaps)| f64::from(first) + f64::from((last - first) * rank) / f64::from(gaps))
}
