//! Finds a position for every room, by the first of these that works:
//!
//! 1. the [`conventional`] positions;
//! 2. a [`direct`] search, on the grid and then on whole tiles;
//! 3. [`hallways`] for the connections that cannot be one door.

mod conventional;
mod direct;
mod drawing;
mod explain;
mod faces;
mod halls;
mod hallways;
mod network;
mod report;
mod route;
mod search;
mod spread;
mod untangle;

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::{Axis, Rect, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::{BlueprintRoom, GRID, Graph, Plan, PortId, Shape};
use direct::Outcome;
use drawing::{Drawing, first_overlap, is_on_grid};
use network::Network;
use search::Cause;

const TILE: Size = Size { width: 1, height: 1 };

/// These make up the default for `maxSteps`.
const BASE_STEPS: u64 = 10_000_000;
const STEPS_PER_ROOM: u64 = 10_000;
const MAX_STEPS: u64 = 200_000_000;

pub(crate) struct LayoutOptions {
    pub seed: u32,
    pub hallways: bool,
    pub max_steps: Option<u32>,
}

struct Layout {
    /// The footprints of the plan's rooms, then of any pieces of hallway.
    footprints: Vec<Rect>,
    /// If there are hallways: all the rooms, and how they are now joined.
    with_hallways: Option<(Vec<BlueprintRoom>, Graph)>,
}

#[derive(Clone, Copy)]
struct Problem<'a> {
    plan: &'a Plan,
    pins: &'a [Option<Tile>],
    /// The conventional positions.
    start: &'a [Rect],
}

enum Failure {
    PinsOverlap(usize, usize),
    /// A port's wall has no slot for it.
    NoSlot(PortId),
    /// The chosen slots in a port's wall cannot all be used.
    CrowdedSlots(PortId),
    /// Pinned rooms leave no way for a port's connection.
    WalledIn(PortId, Vec<usize>),
    Conflict(Vec<Cause>),
    /// Connections cross so often that the hallways would be past the limit on rooms.
    TooTangled,
    /// The rooms and the pieces of their hallways are past that limit.
    TooManyRooms,
    OutOfSteps,
}

impl From<OutOfSteps> for Failure {
    fn from(_: OutOfSteps) -> Failure {
        Failure::OutOfSteps
    }
}

/// Gives the top-left tile of each room, and adds any hallways to the plan.
///
/// If there is no layout, the reason is a diagnostic and the result is the conventional positions.
pub(crate) fn lay_out(plan: &mut Plan, options: LayoutOptions, diagnostics: &mut Vec<Diagnostic>) -> Vec<Tile> {
    let Layout { footprints, with_hallways } = find(plan, options, diagnostics);
    if let Some(with_hallways) = with_hallways {
        (plan.rooms, plan.graph) = with_hallways;
        let pieces = &footprints[plan.shapes.len()..];
        plan.shapes.extend(pieces.iter().map(|piece| Shape::new(Shape::size_of(piece.size()))));
    }
    footprints.iter().map(|footprint| footprint.min).collect()
}

fn find(plan: &Plan, options: LayoutOptions, diagnostics: &mut Vec<Diagnostic>) -> Layout {
    let pins: Vec<_> = plan.rooms.iter().map(|room| room.pin.map(|pin| pin - Shape::FLOOR_OFFSET)).collect();
    let corners = conventional::positions(plan, &pins).into_iter().zip(&plan.shapes);
    let start: Vec<_> = corners.map(|(corner, shape)| Rect::new(corner, shape.footprint())).collect();
    let conventional = Drawing { network: Network::new(plan), rects: start };
    // Pins set the frame, so the grid is laid through the first of them.
    let frame = pins.iter().flatten().next().copied().unwrap_or_default();
    let pins: Vec<_> = pins.iter().map(|pin| pin.map(|pin| pin - frame)).collect();
    let start: Vec<_> = conventional.rects.iter().map(|rect| rect.less(frame)).collect();
    let problem = Problem { plan, pins: &pins, start: &start };
    let budget = options.max_steps.map_or(MAX_STEPS.min(BASE_STEPS + STEPS_PER_ROOM * start.len() as u64), u64::from);
    let random = &mut Random::new(options.seed);

    let found = match problem.check() {
        Ok(()) if conventional.is_valid() => return Layout { footprints: conventional.rects, with_hallways: None },
        checked => checked.and_then(|()| problem.solve(options.hallways, random, &mut Steps(budget))),
    };
    match found {
        Ok(drawing) => problem.conclude(drawing, frame, diagnostics),
        Err(failure) => {
            diagnostics.push(explain::explain(failure, problem, random, &mut Steps(budget)));
            Layout { footprints: conventional.rects, with_hallways: None }
        }
    }
}

impl<'a> Problem<'a> {
    /// Finds the faults that no search could fix.
    fn check(self) -> Result<(), Failure> {
        let has_slot = |port| {
            let slots = self.plan.slots(port);
            self.plan.chosen_slot(port).map_or(slots.iter().next().is_some(), |slot| slots.contains(slot))
        };
        if let Some(port) = (0..self.plan.graph.ports.len()).find(|&port| !has_slot(port)) {
            return Err(Failure::NoSlot(port));
        }
        let pinned: Vec<_> = (0..self.pins.len()).filter(|&room| self.pins[room].is_some()).collect();
        let rects: Vec<_> = pinned.iter().map(|&room| self.start[room]).collect();
        first_overlap(&rects).map_or(Ok(()), |(a, b)| Err(Failure::PinsOverlap(pinned[a], pinned[b])))
    }

    fn solve(self, hallways: bool, random: &mut Random, steps: &mut Steps) -> Result<Drawing<'a>, Failure> {
        let share = if hallways { steps.0 / 2 } else { steps.0 };
        match steps.lend(share, |steps| direct::search(self, random, steps)) {
            Outcome::Solved(drawing) => Ok(drawing),
            _ if hallways => hallways::lay_out(self, random, steps),
            Outcome::Impossible(causes) => Err(Failure::Conflict(causes)),
            Outcome::Undecided => Err(Failure::OutOfSteps),
        }
    }

    /// Whether every room is whole grid units, and every pin is on the grid.
    fn suits_grid(self) -> bool {
        let is_whole = |shape: &Shape| Axis::BOTH.into_iter().all(|axis| shape.footprint()[axis] % GRID[axis] == 0);
        self.plan.shapes.iter().all(is_whole) && self.pins.iter().flatten().all(|&pin| is_on_grid(pin))
    }

    /// Puts the first pinned room at its pin, or else the start room at the origin, and adds any warnings.
    fn conclude(self, mut drawing: Drawing, frame: Tile, diagnostics: &mut Vec<Diagnostic>) -> Layout {
        let anchor = self.pins.iter().position(Option::is_some).unwrap_or(0);
        let origin = drawing.rects[anchor].min;

        let is_off_grid = |&room: &usize| self.pins[room].is_none() && !is_on_grid(drawing.rects[room].min - origin);
        let off_grid: Vec<_> =
            (0..self.pins.len()).filter(is_off_grid).map(|room| &*self.plan.rooms[room].id).collect();
        if !off_grid.is_empty() {
            let message = format!(
                "To fit, {} had to leave the {GRID} grid. If your game assumes the grid, change sizes or sides.",
                crate::base::words::list(&off_grid, "and")
            );
            diagnostics.push(Diagnostic::warning(Code::OffGrid, message, &off_grid));
        }
        let with_hallways = (drawing.rects.len() > self.pins.len()).then(|| {
            report::report(&drawing.network, diagnostics);
            halls::rooms(&drawing.network)
        });
        drawing.rects.iter_mut().for_each(|rect| *rect = rect.less(origin - frame));
        Layout { footprints: drawing.rects, with_hallways }
    }
}
