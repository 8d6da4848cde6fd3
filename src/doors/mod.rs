//! Puts the doors into rooms that are already in place, and says what does not line up.
//!
//! A slot is decided once for each connection and then given to both rooms, so two rooms that touch cannot disagree.

mod alignment;
mod overlap;
mod per_room;
mod record;
mod slot;

pub use alignment::Alignment;
pub(crate) use alignment::verify;
pub(crate) use record::sprite;

use crate::diagnostic::Diagnostic;
use crate::geometry::{Point, TileSize};
use crate::level::Door;
use crate::options::Rule;
use crate::plan::{Plan, PortId};

/// A plan whose rooms have their positions.
#[derive(Clone, Copy)]
struct Site<'a> {
    plan: Plan<'a>,
    tile_size: TileSize,
}

impl Site<'_> {
    /// The position of the room that a port is in.
    fn position(self, port: PortId) -> Point {
        self.plan.rooms[self.plan.graph[port].room].position
    }

    /// How many pixels may be amiss: one, unless that is much of a tile.
    fn tolerance(self) -> f64 {
        self.tile_size.px(0.25).min(1.0)
    }
}

/// Where along their walls the two doors of a connection are, in tiles from each room's corner.
#[derive(Clone, Copy)]
struct Decision {
    slots: [f64; 2],
    aligned: bool,
}

pub(crate) fn place(plan: Plan, tile_size: TileSize, rule: Rule, diagnostics: &mut Vec<Diagnostic>) -> Vec<Door> {
    let site = Site { plan, tile_size };
    let connections = (0..plan.graph.ports.len()).step_by(2);
    let decisions: Vec<_> = match rule {
        Rule::PerConnection => connections.map(|port| slot::decide(site, port, diagnostics)).collect(),
        Rule::PerRoom => connections.map(|port| per_room::decide(site, port)).collect(),
    };
    alignment::report(site, &decisions, diagnostics);
    overlap::report(site, diagnostics);
    plan.graph.in_order().iter().map(|&port| record::door(site, port, decisions[port / 2].slots[port % 2])).collect()
}
