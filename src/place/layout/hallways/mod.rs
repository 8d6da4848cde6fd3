//! Lays out a scenario in which some connections cannot be one door.
//!
//! Walls that are too short are fanned out, and the graph is given the crossings and bends that its sides force. The
//! search then runs as before, but each time that it is stuck a piece of hallway goes into one of the joins in the
//! conflict. A small level is tried several times, and the best is kept. If no attempt ends, everything is spread out,
//! which needs no search.

mod finish;
mod prune;
mod repair;
mod walls;

use super::drawing::Drawing;
use super::network::Network;
use super::route::{Blocked, route};
use super::search::{Cause, Search, Stuck};
use super::spread::spread;
use super::untangle::{Planarity, planarity, untangle};
use super::{Failure, Problem, TILE};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::{GRID, PortId};
use repair::HallwayInserter;

/// After this many backtracks in one place, a piece of hallway is inserted.
const MAX_BACKTRACKS: usize = 30;
const MAX_ATTEMPTS: usize = 24;
/// Once there is a layout, another is tried only until this many steps have gone.
const STEPS_TO_IMPROVE: u64 = 400_000;
/// The limit instead, while there are crossings that moving the rooms apart might remove.
const STEPS_TO_UNCROSS: u64 = 4_000_000;
/// The limit for pruning a layout, and again for shortening its hallways.
const STEPS_TO_POLISH: u64 = 2_000_000;
/// The last resort does not search, so `maxSteps` does not bind it. This refuses a tangle that would fill the memory.
const STEPS_TO_SPREAD: u64 = 60_000_000;

pub(super) fn lay_out<'a>(
    problem: Problem<'a>,
    random: &mut Random,
    steps: &mut Steps,
) -> Result<Drawing<'a>, Failure> {
    let mut network = Network::new(problem.plan);
    walls::put_in_order(&mut network, problem.start);
    walls::fan_out_crowded(&mut network)
        .and_then(|()| walls::clear_corners(&mut network))
        .map_err(Failure::CrowdedSlots)?;

    let is_anchored = problem.pins.iter().flatten().count() > 1;
    let may_uncross = match planarity(&network) {
        Planarity::TooManyCrossings => return Err(Failure::TooTangled),
        found => found == Planarity::Planar && is_anchored && problem.pins.contains(&None),
    };
    let (budget, mut failure) = (steps.0, Failure::OutOfSteps);
    let mut best: Option<(i64, Drawing)> = None;
    for round in 0..3 * MAX_ATTEMPTS {
        let uncrosses = may_uncross && best.as_ref().is_some_and(|(_, drawing)| crossings(&drawing.network) > 0);
        let effort = if uncrosses { STEPS_TO_UNCROSS } else { STEPS_TO_IMPROVE };
        if steps.0 == 0 || round >= MAX_ATTEMPTS && !uncrosses || best.is_some() && budget - steps.0 >= effort {
            break;
        }
        let attempt = Attempt {
            unit: if round % 2 == 1 && problem.suits_grid() { GRID } else { TILE },
            // Pins decide which way round a hallway goes, and the graph alone may guess wrong.
            untangles: !is_anchored || round / 2 % 2 == 1,
            routes_first: round % 3 == 1,
            pushes_aside: uncrosses && round % 2 == 0,
            gap: match best {
                Some(_) if uncrosses => round % 5,
                None if is_anchored && round >= MAX_ATTEMPTS / 2 => 1,
                _ => 0,
            },
        };
        let share = if best.is_some() { effort } else { steps.0.div_ceil(2) };
        match steps.lend(share, |steps| attempt.run(problem, network.clone(), random, steps)) {
            Ok(drawing) => {
                let cost = cost(&drawing);
                best = best.filter(|(least, _)| *least <= cost).or(Some((cost, drawing)));
            }
            Err(Failure::OutOfSteps) => {}
            Err(Failure::TooManyRooms) if best.is_none() => return Err(Failure::TooManyRooms),
            Err(blocked) => failure = blocked,
        }
    }
    match best {
        Some((_, drawing)) => Ok(drawing),
        None if is_anchored => Err(failure),
        None => last_resort(network, random),
    }
}

struct Attempt {
    unit: Size,
    untangles: bool,
    routes_first: bool,
    /// By how many pieces of hallway rooms are held apart, until the router has been between them.
    gap: usize,
    /// Whether the router goes first, and the rooms in its way are moved afterwards.
    pushes_aside: bool,
}

impl Attempt {
    fn run<'a>(
        &self,
        problem: Problem,
        mut network: Network<'a>,
        random: &mut Random,
        steps: &mut Steps,
    ) -> Result<Drawing<'a>, Failure> {
        if self.untangles {
            untangle(&mut network, random, steps)?;
        }
        let is_pinned = |network: &Network, end| repair::joins_pins(network, problem.pins, end);
        for end in (0..network.ends.len()).step_by(2) {
            if !network.agrees(end) {
                repair::leave_to_router(end, &mut network);
            } else if !is_pinned(&network, end) {
                (0..self.gap).for_each(|_| repair::lengthen(end, &mut network));
            }
        }
        let mut drawing = self.place(network, problem.start, problem.pins, random, steps)?;
        if self.pushes_aside {
            let branches = branches(&drawing.network, problem.pins);
            route(&mut drawing, &branches, steps).map_err(|_| Failure::OutOfSteps)?;
            drawing = self.place(drawing.network, &drawing.rects, problem.pins, random, steps)?;
        }
        if self.gap == 0 {
            polish(&mut drawing, problem.pins, self.unit, random, steps);
        }
        route(&mut drawing, &[], steps).map_err(|Blocked(end)| match drawing.network.ends[end].port {
            Some(port) if steps.0 > 0 && problem.pins.iter().all(Option::is_some) => {
                Failure::WalledIn(port, Vec::new())
            }
            _ => Failure::OutOfSteps,
        })?;
        if self.gap > 0 {
            polish(&mut drawing, problem.pins, self.unit, random, steps);
        }
        finish::finish(&mut drawing, self.unit)?;
        Ok(drawing)
    }

    /// Searches from `start`, and puts in a piece of hallway each time that it is stuck.
    fn place<'a>(
        &self,
        network: Network<'a>,
        start: &[Rect],
        pins: &[Option<Tile>],
        random: &mut Random,
        steps: &mut Steps,
    ) -> Result<Drawing<'a>, Failure> {
        let mut inserter = HallwayInserter::new(&network, pins, self.routes_first);
        let mut search = Search::new(network, start, pins, self.unit);
        loop {
            match search.run(MAX_BACKTRACKS, random, steps) {
                Ok(()) => break,
                Err(Stuck::BacktrackLimit(causes)) => _ = inserter.resolve_conflict(&mut search, &causes, random),
                Err(Stuck::Infeasible(causes)) if inserter.resolve_conflict(&mut search, &causes, random) => {}
                Err(Stuck::Infeasible(causes)) => return Err(walled_in(&search.network, &causes)),
                Err(Stuck::OutOfSteps) => return Err(Failure::OutOfSteps),
            }
        }
        Ok(search.into_drawing())
    }
}

/// Which pieces are free to move out of the way: those that lead to no pin and no loop, but for the first of each
/// branch.
fn branches(network: &Network, pins: &[Option<Tile>]) -> Vec<bool> {
    let is_pinned = |piece: usize| pins.get(piece).is_some_and(Option::is_some);
    let neighbours = |piece| network.ends_of(piece).map(|end| network.beyond(end));
    let mut is_branch = vec![false; network.pieces.len()];
    for piece in network.breadth_first((0..pins.len()).filter(|&room| is_pinned(room))).into_iter().rev() {
        is_branch[piece] = !is_pinned(piece) && neighbours(piece).filter(|&other| !is_branch[other]).count() < 2;
    }
    (0..is_branch.len()).map(|piece| is_branch[piece] && neighbours(piece).all(|other| is_branch[other])).collect()
}

/// The connection, and the pinned rooms, in a conflict that no hallway resolves.
fn walled_in(network: &Network, causes: &[Cause]) -> Failure {
    let port = causes.iter().find_map(|&cause| {
        let (Cause::Beyond(end) | Cause::Abut(end) | Cause::Face(end)) = cause else { return None };
        let fan_out = || network.ends_of(network.beyond(end)).chain(network.ends_of(network.ends[end].piece));
        network.ends[end].port.or_else(|| fan_out().find_map(|end| network.ends[end].port))
    });
    let pinned = causes.iter().filter_map(|&cause| if let Cause::Pin(room) = cause { Some(room) } else { None });
    port.map_or(Failure::OutOfSteps, |port| Failure::WalledIn(port, pinned.collect()))
}

fn last_resort<'a>(mut network: Network<'a>, random: &mut Random) -> Result<Drawing<'a>, Failure> {
    let steps = &mut Steps(STEPS_TO_SPREAD);
    let drawn = untangle(&mut network, random, steps).and_then(|()| spread(network, steps));
    let mut drawing = drawn.map_err(|OutOfSteps| Failure::TooTangled)?;
    polish(&mut drawing, &[], TILE, random, &mut Steps(4 * STEPS_TO_POLISH));
    finish::finish(&mut drawing, TILE)?;
    Ok(drawing)
}

/// Makes hallways fewer, then shorter.
fn polish(drawing: &mut Drawing, pins: &[Option<Tile>], unit: Size, random: &mut Random, steps: &mut Steps) {
    steps.lend(STEPS_TO_POLISH.min(steps.0 / 2), |steps| prune::prune(drawing, pins, unit, random, steps));
    let mut search = Search::new(drawing.network.clone(), &drawing.rects, pins, unit);
    if steps.lend(STEPS_TO_POLISH.min(steps.0 / 2), |steps| search.tighten(random, steps)).is_ok() {
        *drawing = search.into_drawing();
    }
}

fn crossings(network: &Network) -> usize {
    (0..network.pieces.len()).filter(|&piece| network.is_crossing(piece)).count()
}

/// The cost by which layouts are compared, in tiles of hallway.
fn cost(drawing: &Drawing) -> i64 {
    const CROSSING: i64 = 100_000;
    const CONNECTION: i64 = 150;
    const PIECE: i64 = 25;
    const OFF_GRID: i64 = 120;
    let network = &drawing.network;
    let halls = network.plan.rooms.len()..network.pieces.len();
    let area = |rect: &Rect| i64::from(rect.size().width) * i64::from(rect.size().height);
    let connections: Vec<PortId> = network.indirect_connections();
    CROSSING * crossings(network) as i64
        + CONNECTION * connections.len() as i64
        + drawing.rects[halls].iter().map(|rect| PIECE + area(rect)).sum::<i64>()
        + if drawing.is_on_grid() { 0 } else { OFF_GRID }
}
