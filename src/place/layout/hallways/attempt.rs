//! One try at a layout with hallways: place the pieces, route what is left, and polish.

use super::repair::{self, HallwayInserter};
use super::{finish, polish};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::place::layout::drawing::Drawing;
use crate::place::layout::network::Network;
use crate::place::layout::route::{Blocked, route};
use crate::place::layout::search::{Cause, Search, Stuck};
use crate::place::layout::untangle::untangle;
use crate::place::layout::{Failure, Problem};

pub(super) struct Attempt {
    pub unit: Size,
    /// After this many backtracks in one place, a piece of hallway is inserted or kept.
    pub max_backtracks: usize,
    pub untangles: bool,
    pub routes_first: bool,
    /// By how many pieces of hallway rooms are held apart, until the router has been between them.
    pub gap: usize,
    /// Whether the router goes first, and the rooms in its way are moved afterwards.
    pub pushes_aside: bool,
    /// How long a piece may be until a conflict extends it.
    pub limit: Option<i32>,
    /// Whether the doors in a conflict are left ajar before any gets a hallway.
    pub cracks: bool,
    /// It is given up once it has put in more pieces than this.
    pub max_pieces: usize,
}

impl Attempt {
    pub fn run<'a>(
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
            polish(&mut drawing, problem.pins, self.unit, self.max_backtracks, random, steps);
        }
        route(&mut drawing, &[], steps).map_err(|Blocked(end)| match drawing.network.ends[end].port {
            Some(port) if steps.0 > 0 && problem.pins.iter().all(Option::is_some) => {
                Failure::WalledIn(port, Vec::new())
            }
            _ => Failure::OutOfSteps,
        })?;
        if self.gap > 0 {
            polish(&mut drawing, problem.pins, self.unit, self.max_backtracks, random, steps);
        }
        finish::finish(&mut drawing, self.unit)?;
        Ok(drawing)
    }

    /// Searches from `start`, and puts in a piece of hallway each time that it is stuck.
    ///
    /// Among many loops, a piece that is put anywhere in one conflict makes the next, and a crack wanders through the whole
    /// plan. So an attempt that `cracks` leaves all those doors ajar, finishes the layout, and closes as many as it can.
    /// That leaves a narrow cut, and only its doors get pieces.
    fn place<'a>(
        &self,
        network: Network<'a>,
        start: &[Rect],
        pins: &[Option<Tile>],
        random: &mut Random,
        steps: &mut Steps,
    ) -> Result<Drawing<'a>, Failure> {
        let mut inserter = HallwayInserter::new(&network, pins, self.routes_first, self.limit);
        let (mut search, mut ajar) = (Search::new(network, start, pins, self.unit), Vec::new());
        inserter.limit_new_pieces(&mut search);
        let first_new = search.network.pieces.len();
        while search.network.pieces.len() - first_new <= self.max_pieces {
            let (causes, is_proof) = match search.run(self.max_backtracks, random, steps) {
                Ok(()) if ajar.is_empty() => return Ok(search.into_drawing()),
                Ok(()) => {
                    ajar.reverse();
                    ajar.retain(|&end| !search.close(end, random, steps));
                    ajar.drain(..).for_each(|end| inserter.insert_straight(end, &mut search));
                    continue;
                }
                Err(Stuck::BacktrackLimit(causes)) => (causes, false),
                Err(Stuck::Infeasible(causes)) => (causes, true),
                Err(Stuck::OutOfSteps) => break,
            };
            let before = ajar.len();
            for &cause in causes.iter().filter(|_| self.cracks) {
                let Cause::Abut(end) = cause else { continue };
                if search.network.is_door(end) && search.set_ajar(end, true) {
                    ajar.push(end);
                }
            }
            if ajar.len() == before && !inserter.resolve_conflict(&mut search, &causes, random) && is_proof {
                return Err(walled_in(&search.network, &causes));
            }
        }
        Err(Failure::OutOfSteps)
    }
}

/// Which pieces are free to move out of the way: those that lead to no pin and no loop, but for the first of each
/// branch.
fn branches(network: &Network, pins: &[Option<Tile>]) -> Vec<bool> {
    let is_branch = network.branches(pins);
    let neighbours = |piece| network.ends_of(piece).map(|end| network.beyond(end));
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
