//! Watches the pieces that move, and finds what is wrong with them: an overlap, or a door between slots.

use super::rules::DeadEnd;
use super::variables::Ways;
use super::{Cause, Search};
use crate::base::geometry::Axis;
use crate::base::random::Random;
use crate::model::twin;
use crate::place::layout::network::HALL;
use smallvec::SmallVec;

impl Search<'_> {
    pub(super) fn activate(&mut self, piece: usize) {
        let rect = self.rect(piece);
        self.rules.system.work += self.index.insert(piece, rect);
        self.indexed[piece] = Some(rect);
        self.unsettle(piece);
    }

    pub(super) fn unsettle(&mut self, piece: usize) {
        if self.indexed[piece].is_some() && !std::mem::replace(&mut self.is_unsettled[piece], true) {
            self.unsettled.push_back(piece);
        }
    }

    pub(super) fn follow_moves(&mut self) {
        while let Some(var) = self.rules.system.moved.pop() {
            let Some((piece, was)) = self.variables.piece_of(var).and_then(|at| Some((at, self.indexed[at]?))) else {
                continue;
            };
            let rect = self.rect(piece);
            self.rules.system.work += self.index.relocate(piece, was, rect);
            self.indexed[piece] = Some(rect);
            self.unsettle(piece);
        }
    }

    /// Deals with one thing that is wrong with the first unsettled piece, or finds that nothing is.
    pub(super) fn settle(&mut self, piece: usize, jitter: usize, random: &mut Random) -> Result<(), DeadEnd> {
        let Some((ways, cause)) = self.missed_slot(piece).or_else(|| self.overlap(piece)) else {
            self.is_unsettled[piece] = false;
            self.unsettled.pop_front();
            return Ok(());
        };
        let cost = |way| (4 * i64::from(self.rules.system.shortfall(way)) + random.below(jitter) as i64, way);
        let mut left: SmallVec<[_; 4]> = ways.into_iter().map(cost).collect();
        // The cheapest usually works, so the rest are not sorted.
        let cheapest = || (0..left.len()).min_by_key(|&at| left[at].0).map(|at| left.remove(at).1);
        self.rules.decide(std::iter::from_fn(cheapest), cause)
    }

    fn missed_slot(&mut self, piece: usize) -> Option<(Ways, Cause)> {
        let network = self.has_slots.then_some(&self.network)?;
        let mut doors = network.ends_of(piece).filter(|&end| !network.ends[end].unrouted && self.slack[end / 2] == 0);
        let mut missed = |end| {
            self.rules.system.work += 1;
            if network.is_free(end) {
                self.indexed[network.beyond(end)]?;
                return Some((self.variables.ways_to_door(network, end, &mut self.rules.system)?, Cause::Face(end)));
            }
            self.rules.system.work += network.slots(end, HALL).only?.len();
            Some((self.variables.ways_to_slot(network, end, &self.rules.system)?, Cause::Face(end)))
        };
        doors.find_map(|end| missed(end).or_else(|| missed(twin(end))))
    }

    fn overlap(&mut self, piece: usize) -> Option<(Ways, Cause)> {
        let (rect, network) = (self.rect(piece), &self.network);
        // The two landings of an unrouted join only reserve space for one hallway, so they may share it.
        let is_partner =
            |other| network.ends_of(piece).any(|end| network.ends[end].unrouted && network.beyond(end) == other);
        let other = self.index.near(rect).find(|&other| {
            self.rules.system.work += 1;
            other != piece && self.indexed[other].is_some_and(|there| there.overlaps(rect)) && !is_partner(other)
        })?;
        let ways = Axis::BOTH
            .map(|axis| [self.variables.before(axis, piece, other), self.variables.before(axis, other, piece)]);
        Some((ways.as_flattened().into(), Cause::Apart(piece, other)))
    }
}
