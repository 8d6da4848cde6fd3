//! Lays out a scenario in which some connections cannot be one door.
//!
//! Walls that are too short are fanned out, and the graph is given the crossings and bends that its sides force. The
//! search then runs as before, but each time that it is stuck a piece of hallway goes into one of the joins in the
//! conflict. A small level is tried several times, and the best is kept. If no attempt ends, everything is spread out,
//! which needs no search.

mod attempt;
mod finish;
mod prune;
mod repair;
mod walls;

pub(super) use walls::fan_outs_meet;

use super::drawing::Drawing;
use super::network::Network;
use super::search::tighten;
use super::spread::spread;
use super::untangle::{Planarity, planarity, untangle};
use super::{Failure, Problem, TILE};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::{GRID, PortId};
use attempt::Attempt;

/// How long a piece may be at first, in tiles. Without a limit, stretching one is always the search's easiest way out.
const FIRST_LIMIT: i32 = 25;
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
/// The limit instead, while a piece is very long.
const STEPS_TO_SHORTEN: u64 = 1_000_000;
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
    let (rooms, first_new) = (problem.pins.len(), network.pieces.len());
    let loops = (network.ends.len() / 2 + 1).saturating_sub(first_new);
    let is_tight = !is_anchored && loops >= MANY_LOOPS;
    // Between pins, or round a loop, a hallway is as long as it has to be.
    let limit = (!is_anchored && loops <= rooms / 10).then(|| FIRST_LIMIT.max(4 * rooms.isqrt() as i32));
    let (budget, mut failure) = (steps.0, Failure::OutOfSteps);
    let steps_to_mend = (STEPS_TO_MEND * rooms as u64).min(budget / 2);
    let mut best: Option<(i64, Drawing)> = None;
    for round in 0..3 * MAX_ATTEMPTS {
        let (spent, found) = (budget - steps.0, best.as_ref().map(|(_, drawing)| drawing));
        let uncrosses = may_uncross && found.is_some_and(|drawing| crossings(&drawing.network) > 0);
        let pieces = found.map_or(FEW_PIECES, |drawing| drawing.rects.len().saturating_sub(first_new));
        let mends = is_tight && pieces > HANDFUL && spent < steps_to_mend && round < MAX_ATTEMPTS / 2;
        let effort = match found {
            _ if uncrosses => STEPS_TO_UNCROSS,
            _ if mends => steps_to_mend,
            Some(drawing) if !is_anchored && drawing.longest_piece() > 2 * FIRST_LIMIT => STEPS_TO_SHORTEN,
            _ => STEPS_TO_IMPROVE,
        };
        if steps.0 == 0 || round >= MAX_ATTEMPTS && !uncrosses || best.is_some() && spent >= effort {
            break;
        }
        let attempt = Attempt {
            unit: if round % 2 == 1 && (rooms < MAX_ROOMS_ON_GRID || is_tight) && problem.suits_grid() {
                GRID
            } else {
                TILE
            },
            // Pins decide which way round a hallway goes, and the graph alone may guess wrong.
            untangles: !is_anchored || round / 2 % 2 == 1,
            routes_first: round % 3 == 1,
            pushes_aside: uncrosses && round % 2 == 0,
            limit,
            cracks: is_tight,
            max_pieces: if mends { pieces + HANDFUL } else { usize::MAX },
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
    steps.lend(STEPS_TO_POLISH.min(steps.0 / 2), |steps| tighten(drawing, pins, unit, random, steps));
}

fn crossings(network: &Network) -> usize {
    (0..network.pieces.len()).filter(|&piece| network.is_crossing(piece)).count()
}

/// The cost by which layouts are compared, in tiles of hallway.
fn cost(drawing: &Drawing) -> i64 {
    const CROSSING: i64 = 100_000;
    const CONNECTION: i64 = 150;
    const PIECE: i64 = 25;
    /// For each tile by which the longest piece is over the first limit.
    const TOO_LONG: i64 = 30;
    const OFF_GRID: i64 = 120;
    let network = &drawing.network;
    let halls = network.plan.rooms.len()..network.pieces.len();
    let area = |rect: &Rect| i64::from(rect.size().width) * i64::from(rect.size().height);
    let connections: Vec<PortId> = network.indirect_connections();
    CROSSING * crossings(network) as i64
        + CONNECTION * connections.len() as i64
        + drawing.rects[halls].iter().map(|rect| PIECE + area(rect)).sum::<i64>()
        + TOO_LONG * i64::from((drawing.longest_piece() - FIRST_LIMIT).max(0))
        + if drawing.is_on_grid() { 0 } else { OFF_GRID }
}
