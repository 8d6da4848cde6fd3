//! The search for a layout in which every connection is one door.

use super::drawing::{Drawing, is_on_grid};
use super::network::Network;
use super::search::{Cause, Search, Stuck};
use super::{Problem, TILE};
use crate::base::geometry::Size;
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::model::GRID;

pub(super) enum Outcome<'a> {
    Solved(Drawing<'a>),
    /// These constraints cannot all be satisfied.
    Impossible(Vec<Cause>),
    Undecided,
}

/// Tries the grid, then whole tiles.
pub(super) fn search<'a>(problem: Problem<'a>, random: &mut Random, steps: &mut Steps) -> Outcome<'a> {
    let on_grid = problem.pins.iter().flatten().all(|&pin| is_on_grid(pin));
    match on_grid.then(|| steps.lend(steps.0 / 3, |steps| search_in(GRID, problem, random, steps))) {
        Some(solved @ Outcome::Solved(_)) => solved,
        _ => search_in(TILE, problem, random, steps),
    }
}

pub(super) fn search_in<'a>(unit: Size, problem: Problem<'a>, random: &mut Random, steps: &mut Steps) -> Outcome<'a> {
    let network = Network::new(problem.plan);
    if let Some(end) = (0..network.ends.len()).find(|&end| !network.agrees(end)) {
        return Outcome::Impossible(vec![Cause::Beyond(end)]);
    }
    let mut search = Search::new(network, problem.start, problem.pins, unit);
    match search.run(usize::MAX, random, steps) {
        Ok(()) => Outcome::Solved(search.into_drawing()),
        Err(Stuck::Infeasible(causes)) => Outcome::Impossible(causes),
        Err(_) => Outcome::Undecided,
    }
}
