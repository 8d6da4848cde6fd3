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

use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::{Point, TileSize};
use crate::model::{Door, Plan, PortId};
use serde::Deserialize;

/// Who decides where a door goes. `"per-room"` shows what a game that lets each room decide alone will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    #[default]
    PerConnection,
    PerRoom,
}

/// A plan whose rooms have their positions.
#[derive(Clone, Copy)]
struct PlacedPlan<'a> {
    plan: &'a Plan,
    positions: &'a [Point],
    tile_size: TileSize,
}

impl PlacedPlan<'_> {
    /// The position of the room that a port is in.
    fn position(self, port: PortId) -> Point {
        self.positions[self.plan.graph[port].room]
    }

    /// The misalignment that is accepted: one pixel, or a quarter of a tile if that is less.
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

/// The slot that a door gets in a port's room and in its twin's, if the rooms touch.
pub(crate) fn slots(plan: &Plan, positions: &[Point], port: PortId) -> Option<[i32; 2]> {
    slot::shared_slots(PlacedPlan { plan, positions, tile_size: plan.tile_size }, port)
}

pub(crate) fn place(plan: &Plan, positions: &[Point], rule: Rule, diagnostics: &mut Vec<Diagnostic>) -> Vec<Door> {
    let placed = PlacedPlan { plan, positions, tile_size: plan.tile_size };
    let connections = (0..plan.graph.ports.len()).step_by(2);
    let decisions: Vec<_> = match rule {
        Rule::PerConnection => connections.map(|port| slot::decide(placed, port, diagnostics)).collect(),
        Rule::PerRoom => connections.map(|port| per_room::decide(placed, port)).collect(),
    };
    alignment::report(placed, &decisions, diagnostics);
    overlap::report(placed, diagnostics);
    plan.graph.in_order().iter().map(|&port| record::door(placed, port, decisions[port / 2].slots[port % 2])).collect()
}
