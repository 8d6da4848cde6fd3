//! Makes the hallways of a valid layout shorter.

use super::{Cause, Search, Stuck};
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::place::layout::network::HALL;

impl Search<'_> {
    /// Shortens each piece of hallway for as long as that works with few backtracks.
    pub fn tighten(&mut self, random: &mut Random, steps: &mut Steps) -> Result<(), Stuck> {
        self.run(0, random, steps)?;
        for piece in 0..self.network.pieces.len() {
            let Some(axis) = self.network.pieces[piece].stretch else { continue };
            let mut cut = self.rect(piece).size()[axis] - HALL[axis];
            while cut > 0 && steps.spend(self.network.pieces.len() / 4).is_ok() {
                let (length, before) = (self.rect(piece).size()[axis], self.rules.save());
                let limit = self.variables.at_most(piece, axis, length - cut);
                let worked =
                    self.rules.impose(limit, Cause::Length(piece)).is_ok() && self.run(3, random, steps).is_ok();
                if worked {
                    cut = cut.min(self.rect(piece).size()[axis] - HALL[axis]);
                } else {
                    self.rules.restore(before);
                    cut /= 2;
                }
            }
            let limit = self.variables.at_most(piece, axis, self.rect(piece).size()[axis]);
            self.rules.impose_unopposed(limit, Cause::Length(piece));
        }
        Ok(())
    }
}
