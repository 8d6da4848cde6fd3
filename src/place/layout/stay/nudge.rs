//! Moves as few pieces as it can, and adds no hallway.
//!
//! Every piece is held where it was. Each conflict names the pieces that are in the way, and one of them is let go. At the
//! end, each that has moved is tried at its old place once more.

use super::{Edit, Held, Variant, kept, units};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::model::Plan;
use crate::place::layout::Problem;
use crate::place::layout::choose::sides;
use crate::place::layout::drawing::Drawing;
use crate::place::layout::network::Network;
use crate::place::layout::search::{Cause, Search, Stuck};

const MAX_BACKTRACKS: usize = 200;
/// After so many conflicts, all the pieces in one are let go together.
const ONE_AT_A_TIME: usize = 24;

impl Edit<'_> {
    /// Also says whether nothing moved.
    pub(super) fn nudged(&self, random: &mut Random) -> Option<(Variant, bool)> {
        let Held { kept, mut plan, start, holds } = self.hold(&|_, _| true);
        let as_it_is = |plan: &mut Plan, rects: Vec<Rect>| {
            sides::fix(plan, &rects, &self.pins, &|port| kept.first_piece(port));
            let mut drawing = Drawing { network: kept.network(plan), rects };
            let is_valid =
                Problem { plan, pins: &self.pins, start: &drawing.rects }.check().is_ok() && drawing.is_valid();
            kept::put_in_order(&mut drawing.network, &drawing.rects, 0);
            is_valid.then(|| self.conclude(drawing))
        };
        if let Some(variant) =
            holds.iter().all(Option::is_some).then(|| as_it_is(&mut plan.clone(), start.clone())).flatten()
        {
            return Some((variant, true));
        }
        let network = &kept.network(&plan);
        if !(0..network.ends.len()).all(|end| network.agrees(end)) {
            return None;
        }
        let (is_pinned, is_edited) =
            (&|piece| matches!(self.pins.get(piece), Some(Some(_))), &|piece| self.is_edited(piece));
        let nudge = |unit| {
            Nudger { network, start: &start, holds: &holds, is_pinned, is_edited, unit }.run(random, &mut self.steps())
        };
        let rects = units(&holds).iter().copied().find_map(nudge)?;
        let is_same = holds.iter().zip(&rects).all(|(hold, rect)| hold.is_none_or(|hold| hold == rect.min));
        Some((as_it_is(&mut plan, rects)?, is_same))
    }
}

struct Nudger<'a> {
    network: &'a Network<'a>,
    start: &'a [Rect],
    /// Where each piece is held at first, and whether that is by the author's pin.
    holds: &'a [Option<Tile>],
    is_pinned: &'a dyn Fn(usize) -> bool,
    is_edited: &'a dyn Fn(usize) -> bool,
    unit: Size,
}

impl Nudger<'_> {
    fn run(&self, random: &mut Random, steps: &mut Steps) -> Option<Vec<Rect>> {
        let (mut holds, mut conflicts) = (self.holds.to_vec(), 0);
        let mut rects = loop {
            let causes = match self.search(self.start, &holds, random, steps) {
                Ok(rects) => break rects,
                Err(Stuck::Infeasible(causes) | Stuck::BacktrackLimit(causes)) => causes,
                Err(Stuck::OutOfSteps) => return None,
            };
            let held =
                causes.iter().filter_map(|&cause| if let Cause::Pin(piece) = cause { Some(piece) } else { None });
            let held = held.filter(|&piece| !(self.is_pinned)(piece));
            // The room that was edited goes first, then a hallway, and then the room that fewest others depend on.
            let weight = |&piece: &usize| match piece {
                _ if (self.is_edited)(piece) => 0,
                _ if !self.network.is_room(piece) => 1,
                _ => 1 + self.network.ends_of(piece).count(),
            };
            holds[held.clone().min_by_key(weight)?] = None;
            conflicts += 1;
            if conflicts > ONE_AT_A_TIME {
                held.for_each(|piece| holds[piece] = None);
            }
        };
        for piece in 0..holds.len() {
            if self.holds[piece].is_some_and(|home| home != rects[piece].min) {
                let stayed = self.holds.iter().zip(&rects).map(|(hold, rect)| hold.filter(|&home| home == rect.min));
                holds = stayed.collect();
                holds[piece] = self.holds[piece];
                match self.search(&rects, &holds, random, steps) {
                    Ok(better) => rects = better,
                    Err(Stuck::OutOfSteps) => break,
                    Err(_) => {}
                }
            }
        }
        Some(rects)
    }

    fn search(
        &self,
        start: &[Rect],
        holds: &[Option<Tile>],
        random: &mut Random,
        steps: &mut Steps,
    ) -> Result<Vec<Rect>, Stuck> {
        steps.spend(10 * start.len()).map_err(|_| Stuck::OutOfSteps)?;
        let mut search = Search::new(self.network.clone(), start, holds, self.unit);
        search.run(MAX_BACKTRACKS, random, steps)?;
        Ok(search.into_drawing().rects)
    }
}
