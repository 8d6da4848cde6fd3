//! Finds a position for every room.

mod conventional;
mod drawing;
mod network;
mod steps;

use crate::geometry::Tile;
use crate::plan::Plan;

pub(crate) fn lay_out(plan: Plan, pins: &[Option<Tile>]) -> Vec<Tile> {
    conventional::positions(plan, pins)
}
