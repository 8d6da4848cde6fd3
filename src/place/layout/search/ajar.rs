//! Joins that are left *ajar*: their pieces still face each other, but may draw apart by any distance.

use super::{RuleGroup, Search};
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::place::layout::network::EndId;

const MAX_BACKTRACKS: usize = 30;

impl Search<'_> {
    /// Returns whether that is a change.
    pub fn set_ajar(&mut self, end: EndId, is_ajar: bool) -> bool {
        self.withdraw(RuleGroup::Join(end));
        self.pending.push_back(RuleGroup::Join(end));
        self.rules.clear_nogoods();
        std::mem::replace(&mut self.ajar[end / 2], is_ajar) != is_ajar
    }

    /// Closes a join of a finished layout, if that takes few backtracks. Otherwise the layout stays as it is.
    pub fn close(&mut self, end: EndId, random: &mut Random, steps: &mut Steps) -> bool {
        let before = self.rules.save();
        self.set_ajar(end, false);
        let is_closed = self.run(MAX_BACKTRACKS, random, steps).is_ok();
        if !is_closed {
            self.rules.restore(before);
            self.set_ajar(end, true);
            _ = self.run(0, random, steps);
        }
        is_closed
    }
}
