//! Joins that have no side, and joins that have been given up.
//!
//! The rooms of a join with no side are only required to touch. Keeping them from overlapping is then the choice of a
//! side, and is decided, learned and withdrawn like any other separation.

use super::{Cause, Requirements, RuleGroup, Search};
use crate::base::geometry::Axis;
use crate::model::twin;
use crate::place::layout::network::{EndId, Network};
use tiny_sort::stable::sort_by_key;

/// How far apart the pieces of a join may be when it is first loosened, in tiles, and the most that this grows to.
const SLACK: (i32, i32) = (10, 1 << 28);

impl Network<'_> {
    /// Whether a join is a connection whose sides are still to be chosen.
    pub(in crate::place::layout) fn is_free(&self, end: EndId) -> bool {
        self.ends[end].port.is_some_and(|port| self.plan.graph.is_free(port))
    }
}

impl Search<'_> {
    /// Has the pieces activated outwards from `first`, but the branches after the loops, which have less freedom.
    pub fn activate_from(&mut self, first: usize) {
        let is_branch = self.network.branches(&[]);
        self.waiting = self.network.breadth_first([first].into_iter());
        sort_by_key(&mut self.waiting, |&piece| is_branch[piece]);
        self.waiting.reverse();
    }

    pub fn is_loose(&self, end: EndId) -> bool {
        self.slack[end / 2] > 0
    }

    /// Asks of a join only that its pieces are near each other, or less near than before. Returns false at the limit.
    pub fn loosen(&mut self, end: EndId) -> bool {
        self.slack[end / 2] = (2 * self.slack[end / 2]).clamp(SLACK.0, SLACK.1);
        self.withdraw(RuleGroup::Join(end));
        self.pending.push_back(RuleGroup::Join(end));
        for end in [end, twin(end)].map(|end| self.network.ends[end]).into_iter().filter(|end| end.ordered) {
            self.withdraw(RuleGroup::Wall(end.piece, end.side));
            self.pending.push_back(RuleGroup::Wall(end.piece, end.side));
        }
        self.rules.clear_nogoods();
        self.slack[end / 2] < SLACK.1
    }

    pub(super) fn within_reach(&self, end: EndId) -> Requirements {
        let (a, b, gap) = (self.network.ends[end].piece, self.network.beyond(end), self.slack[end / 2]);
        let mut constraints = Requirements::new();
        for axis in Axis::BOTH {
            constraints
                .extend([(a, b), (b, a)].map(|(a, b)| (self.variables.reaches(axis, a, b, gap), Cause::Abut(end))));
        }
        // A written side is kept to for as long as it can be, so that the room takes its space on that side.
        if gap == SLACK.0 && !self.network.is_free(end) && self.network.agrees(end) {
            constraints.push((self.variables.abutting(&self.network, end)[0], Cause::Beyond(end)));
        }
        constraints
    }
}
