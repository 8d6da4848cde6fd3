//! What a game does when each room places its own doors, so that its author can see which pairs will miss.

use super::alignment::delta_between;
use super::slot::{corner, spacing};
use super::{Decision, Site};
use crate::plan::{PortId, Slots, twin};

pub(super) fn decide(site: Site, port: PortId) -> Decision {
    let slots = [slot(site, port), slot(site, twin(port))];
    let on_its_wall = |end: PortId| {
        let Slots { first, last, .. } = site.plan.slots(end);
        (f64::from(first)..=f64::from(last)).contains(&slots[end % 2])
    };
    let delta = delta_between(site, port, slots);
    let meet = site.plan.graph.agrees(port) && delta.x.abs().max(delta.y.abs()) <= site.tolerance();
    Decision { slots, aligned: meet && on_its_wall(port) && on_its_wall(twin(port)) }
}

fn slot(site: Site, port: PortId) -> f64 {
    let borrowed = || {
        let offset = (site.position(twin(port)) - site.position(port))[site.plan.graph[port].side.along()];
        Some(spaced(site, twin(port)).filter(|_| site.plan.graph.agrees(port))? + site.tile_size.tiles(offset))
    };
    spaced(site, port).or_else(borrowed).unwrap_or_else(|| corner(site, port).into())
}

/// Evenly spaced, and not rounded to a tile.
fn spaced(site: Site, port: PortId) -> Option<f64> {
    let Slots { first, last, .. } = site.plan.slots(port);
    spacing(site, port).map(|(rank, gaps)| f64::from(first) + f64::from((last - first) * rank) / f64::from(gaps))
}
