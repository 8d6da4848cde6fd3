//! Lays out a scenario in which some connections cannot be one door.
//!
//! Walls that are too short are fanned out, and the graph is given the crossings and bends that its sides force. The
//! search then runs as before, but each time that it is stuck a piece of hallway goes into one of the joins in the
//! conflict. A small level is tried several times, by a [`schedule`], and the best is kept. If no attempt ends, everything is spread out,
//! which needs no search.

mod attempt;
mod finish;
mod prune;
mod repair;
mod schedule;
mod walls;

pub(super) use walls::{fan_outs_meet, make_space};

use super::drawing::Drawing;
use super::network::Network;
use super::search::tighten;
use super::spread::spread;
use super::untangle::untangle;
use super::{Failure, Problem, TILE};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::PortId;
use schedule::{MAX_BACKTRACKS, Schedule};

/// How long a piece may be at first, in tiles. Without a limit, stretching one is always the search's easiest way out.
const FIRST_LIMIT: i32 = 25;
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
    make_space(&mut network, problem.start).map_err(Failure::CrowdedSlots)?;

    let (schedule, mut failure) = (Schedule::new(problem, &network, *steps)?, Failure::OutOfSteps);
    let mut best: Option<(i64, Drawing)> = None;
    for round in 0.. {
        let found = best.as_ref().map(|(_, drawing)| drawing);
        let Some((attempt, share)) = schedule.attempt(round, found, *steps) else { break };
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
        None if schedule.is_anchored => Err(failure),
        None => last_resort(network, random),
    }
}

fn last_resort<'a>(mut network: Network<'a>, random: &mut Random) -> Result<Drawing<'a>, Failure> {
    let steps = &mut Steps(STEPS_TO_SPREAD);
    let drawn = untangle(&mut network, random, steps).and_then(|()| spread(network, steps));
    let mut drawing = drawn.map_err(|OutOfSteps| Failure::TooTangled)?;
    polish(&mut drawing, &[], TILE, MAX_BACKTRACKS, random, &mut Steps(4 * STEPS_TO_POLISH));
    finish::finish(&mut drawing, TILE)?;
    Ok(drawing)
}

/// Makes hallways fewer, then shorter.
fn polish(
    drawing: &mut Drawing,
    pins: &[Option<Tile>],
    unit: Size,
    max_backtracks: usize,
    random: &mut Random,
    steps: &mut Steps,
) {
    steps.lend(STEPS_TO_POLISH.min(steps.0 / 2), |steps| {
        prune::prune(drawing, pins, unit, max_backtracks, random, steps)
    });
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
