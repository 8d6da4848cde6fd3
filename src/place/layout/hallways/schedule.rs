//! Decides how each attempt goes about it, how many steps it gets, and when the best layout is good enough.

use super::attempt::Attempt;
use super::{FIRST_LIMIT, crossings};
use crate::base::steps::Steps;
use crate::model::GRID;
use crate::place::layout::drawing::Drawing;
use crate::place::layout::network::Network;
use crate::place::layout::untangle::{Planarity, planarity};
use crate::place::layout::{Failure, Problem, TILE};

/// The backtracks in one place before a piece of hallway is put in.
pub(super) const MAX_BACKTRACKS: usize = 30;
/// In a tree, a piece that was not needed is easily pruned. With fewer, the search would never restart.
const MAX_BACKTRACKS_IN_TREE: usize = 10;
/// A plan with this many loops is tight.
const MANY_LOOPS: usize = 20;
/// What an attempt on a tight plan needs varies a hundredfold, so early ones stop at this many pieces.
const FEW_PIECES: usize = 20;
/// A tight plan is tried again while it has more pieces than this, for this many steps for each room.
const HANDFUL: usize = 5;
const STEPS_TO_MEND: u64 = 6_000;
/// In a larger tree, attempts on the grid take steps and seldom win.
const MAX_ROOMS_ON_GRID: usize = 40;
const MAX_ATTEMPTS: usize = 24;
/// Once there is a layout, another is tried only until this many steps have gone.
const STEPS_TO_IMPROVE: u64 = 400_000;
/// A tree's attempts differ little, so it gets only this many for each room. Ten times as many save one hallway in twenty.
const STEPS_TO_IMPROVE_TREE: u64 = 2_000;
/// The limit instead, while a piece among loops is very long.
const STEPS_TO_SHORTEN: u64 = 1_000_000;
/// The limit instead, while there are crossings that moving the rooms apart might remove.
const STEPS_TO_UNCROSS: u64 = 4_000_000;

pub(super) struct Schedule {
    /// Whether more than one room is pinned.
    pub is_anchored: bool,
    may_uncross: bool,
    is_tight: bool,
    /// Whether it has few loops, if any, and is not anchored.
    is_tree: bool,
    tries_grid: bool,
    limit: Option<i32>,
    rooms: u64,
    /// The index of the first piece that an attempt adds.
    first_new: usize,
    budget: u64,
}

impl Schedule {
    pub fn new(problem: Problem, network: &Network, Steps(budget): Steps) -> Result<Schedule, Failure> {
        let is_anchored = problem.pins.iter().flatten().count() > 1;
        let may_uncross = match planarity(network) {
            Planarity::TooManyCrossings => return Err(Failure::TooTangled),
            found => found == Planarity::Planar && is_anchored && problem.pins.contains(&None),
        };
        let (rooms, first_new) = (problem.pins.len(), network.pieces.len());
        let loops = (network.ends.len() / 2 + 1).saturating_sub(first_new);
        let is_tight = !is_anchored && loops >= MANY_LOOPS;
        // Between pins, or round a loop, a hallway is as long as it has to be.
        let limit = (!is_anchored && loops <= rooms / 10).then(|| FIRST_LIMIT.max(4 * rooms.isqrt() as i32));
        let tries_grid = (rooms < MAX_ROOMS_ON_GRID || is_tight) && problem.suits_grid();
        let (is_tree, rooms) = (limit.is_some() && !is_tight, rooms as u64);
        Ok(Schedule { is_anchored, may_uncross, is_tight, is_tree, tries_grid, limit, rooms, first_new, budget })
    }

    /// The next attempt and its share of the steps that are `left`, if another is worth making.
    pub fn attempt(&self, round: usize, best: Option<&Drawing>, Steps(left): Steps) -> Option<(Attempt, u64)> {
        let (spent, steps_to_mend) = (self.budget - left, (STEPS_TO_MEND * self.rooms).min(self.budget / 2));
        let uncrosses = self.may_uncross && best.is_some_and(|drawing| crossings(&drawing.network) > 0);
        let pieces = best.map_or(FEW_PIECES, |drawing| drawing.rects.len().saturating_sub(self.first_new));
        let mends = self.is_tight && pieces > HANDFUL && spent < steps_to_mend && round < MAX_ATTEMPTS / 2;
        let shortens = !self.is_anchored && best.is_some_and(|drawing| drawing.longest_piece() > 2 * FIRST_LIMIT);
        let effort = match (self.is_tree, shortens) {
            _ if uncrosses => STEPS_TO_UNCROSS,
            _ if mends => steps_to_mend,
            (true, false) => STEPS_TO_IMPROVE.min(STEPS_TO_IMPROVE_TREE * self.rooms),
            (false, true) => STEPS_TO_SHORTEN,
            _ => STEPS_TO_IMPROVE,
        };
        // A tree that is too crowded for two thirds of the steps would not fit in the rest.
        let reserve = if self.is_tree { self.budget / 3 } else { 0 };
        let max_rounds = if uncrosses { 3 * MAX_ATTEMPTS } else { MAX_ATTEMPTS };
        if left <= reserve || round >= max_rounds || best.is_some() && spent >= effort {
            return None;
        }
        // A tree may get only one attempt, so that is on the grid.
        let is_on_grid = self.tries_grid && round % 2 == usize::from(!self.is_tree);
        let share = match best {
            Some(_) => effort,
            None if self.is_tree && is_on_grid => STEPS_TO_IMPROVE.min(left / 3),
            None if self.is_tree => left - reserve,
            None => left.div_ceil(2),
        };
        let attempt = Attempt {
            unit: if is_on_grid { GRID } else { TILE },
            max_backtracks: if self.is_tree { MAX_BACKTRACKS_IN_TREE } else { MAX_BACKTRACKS },
            // Pins decide which way round a hallway goes, and the graph alone may guess wrong.
            untangles: !self.is_anchored || round / 2 % 2 == 1,
            routes_first: round % 3 == 1,
            pushes_aside: uncrosses && round.is_multiple_of(2),
            limit: self.limit,
            cracks: self.is_tight,
            max_pieces: if mends { pieces + HANDFUL } else { usize::MAX },
            gap: match best {
                Some(_) if uncrosses => round % 5,
                None if self.is_anchored && round >= MAX_ATTEMPTS / 2 => 1,
                _ => 0,
            },
        };
        Some((attempt, share))
    }
}
