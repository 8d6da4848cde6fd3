//! Finds a position for every room, by the first of these that works:
//!
//! 1. the [`conventional`] positions;
//! 2. a [`direct`] search, on the grid and then on whole tiles;
//! 3. [`hallways`] for the connections that cannot be one door.
//!
//! Before the search, [`choose`] settles the sides and types that are left open. To [`stay`] like an earlier level, the
//! same parts are used with its rooms held in place.

mod advice;
mod choose;
mod conventional;
pub(super) mod corridors;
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
mod serves;
mod spread;
mod stay;
mod untangle;

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::{Axis, Rect, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::{OutOfSteps, Steps};
use crate::model::{BlueprintRoom, EarlierRoom, GRID, Graph, Plan, PortId, Shape};
use choose::sides;
use direct::Outcome;
use drawing::{Drawing, first_overlap, is_on_grid};
use network::Network;
use search::Cause;

const TILE: Size = Size { width: 1, height: 1 };

/// These make up the default for `maxSteps`.
const BASE_STEPS: u64 = 10_000_000;
const STEPS_PER_ROOM: u64 = 10_000;
const MAX_STEPS: u64 = 200_000_000;

#[derive(Clone, Copy)]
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
    /// The same for the sides that the search chose for this room, which proves nothing about others.
    NoSidesForSlots(usize),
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
/// If there is no layout, the reason is a diagnostic and the result is where the search started.
pub(crate) fn lay_out(
    plan: &mut Plan,
    earlier: Option<&[EarlierRoom]>,
    options: LayoutOptions,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Tile> {
    choose::drop_slotless_types(plan);
    let (has_choices, written) = (plan.has_choices(), advice::is_wanted(plan).then(|| plan.clone()));
    let arrange = &|plan: &mut Plan, diagnostics: &mut Vec<Diagnostic>| match earlier {
        Some(earlier) => stay::lay_out(plan, earlier, options, diagnostics),
        None => find(plan, None, options, diagnostics),
    };
    let Layout { footprints, with_hallways } = arrange(plan, diagnostics);
    if let Some(written) = written {
        advice::add(&written, &|plan, diagnostics| _ = arrange(plan, diagnostics), diagnostics);
    }
    if let Some(with_hallways) = with_hallways {
        (plan.rooms, plan.graph) = with_hallways;
        let pieces = &footprints[plan.shapes.len()..];
        plan.shapes.extend(pieces.iter().map(|piece| Shape::new(Shape::size_of(piece.size()))));
    } else if has_choices {
        // Doors are numbered in the order of their walls.
        plan.graph = plan.graph.select(&Vec::from_iter(0..plan.rooms.len()));
    }
    if let Some(earlier) = earlier {
        stay::doors::keep(plan, earlier, &footprints);
    }
    footprints.iter().map(|footprint| footprint.min).collect()
}

impl LayoutOptions {
    fn budget(self, rooms: usize) -> u64 {
        self.max_steps.map_or(MAX_STEPS.min(BASE_STEPS + STEPS_PER_ROOM * rooms as u64), u64::from)
    }
}

/// The top-left tile of each room that is pinned.
fn pins(plan: &Plan) -> Vec<Option<Tile>> {
    plan.rooms.iter().map(|room| room.pin.map(|pin| pin - Shape::FLOOR_OFFSET)).collect()
}

fn slotless_port(plan: &Plan) -> Option<PortId> {
    (0..plan.graph.ports.len()).find(|&port| !plan.has_slot(port))
}

/// Makes the plan's choices too. The search starts from `given` footprints, or else from the conventional ones.
fn find(
    plan: &mut Plan,
    given: Option<Vec<Rect>>,
    options: LayoutOptions,
    diagnostics: &mut Vec<Diagnostic>,
) -> Layout {
    let (pins, has_choices) = (pins(plan), plan.has_choices());
    let has_start = given.is_some() || !(0..plan.graph.ports.len()).any(|port| plan.graph.is_free(port));
    let rects = given.unwrap_or_else(|| {
        let corners = conventional::positions(plan, &pins).into_iter().zip(&plan.shapes);
        corners.map(|(corner, shape)| Rect::new(corner, shape.footprint())).collect()
    });
    let first = Drawing { network: Network::new(plan), rects };
    let is_done = has_start && Problem { plan, pins: &pins, start: &first.rects }.check().is_ok() && first.is_valid();
    let mut start = first.rects;
    if is_done {
        sides::fix(plan, &start, &pins, &|_| None);
        return Layout { footprints: start, with_hallways: None };
    }
    // Pins set the frame, so the grid is laid through the first of them.
    let frame = pins.iter().flatten().next().copied().unwrap_or_default();
    let pins: Vec<_> = pins.iter().map(|pin| pin.map(|pin| pin - frame)).collect();
    start.iter_mut().for_each(|rect| *rect = rect.less(frame));
    let budget = options.budget(start.len());
    let (random, steps, mut proof) = (&mut Random::new(options.seed), &mut Steps(budget), None);
    let was_free = Vec::from_iter((0..plan.graph.ports.len()).filter(|&port| plan.graph.is_free(port)));
    if has_choices && slotless_port(plan).is_none() {
        let start_from = has_start.then_some(start);
        (start, proof) = steps.lend(budget - budget / 3, |steps| {
            choose::choose(plan, &pins, start_from, options.hallways, random, steps)
        });
    }
    let problem = Problem { plan, pins: &pins, start: &start };
    let found = problem.check().and_then(|()| match proof {
        Some(causes) => Err(Failure::Conflict(causes)),
        None if !has_choices => problem.solve(options.hallways, random, steps),
        None => match (Drawing { network: Network::new(plan), rects: start.clone() }) {
            drawing if drawing.is_valid() => Ok(drawing),
            _ if options.hallways => hallways::lay_out(problem, random, steps).map_err(|failure| match failure {
                Failure::CrowdedSlots(port)
                    if was_free.iter().any(|&free| plan.graph[free].room == plan.graph[port].room) =>
                {
                    Failure::NoSidesForSlots(plan.graph[port].room)
                }
                other => other,
            }),
            // That these choices conflict proves nothing about others.
            _ => problem.solve(options.hallways, random, steps).map_err(|failure| match failure {
                Failure::Conflict(_) => Failure::OutOfSteps,
                other => other,
            }),
        },
    });
    match found {
        Ok(drawing) => problem.conclude(drawing, frame, diagnostics),
        Err(failure) => {
            diagnostics.push(explain::explain(failure, problem, random, &mut Steps(budget)));
            sides::fix(plan, &start, &pins, &|_| None);
            Layout { footprints: start.iter().map(|rect| rect.moved(frame)).collect(), with_hallways: None }
        }
    }
}

impl<'a> Problem<'a> {
    /// Finds the faults that no search could fix.
    fn check(self) -> Result<(), Failure> {
        if let Some(port) = slotless_port(self.plan) {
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

    /// The first pinned room, or else the start room.
    fn anchor(self) -> usize {
        self.pins.iter().position(Option::is_some).unwrap_or(0)
    }

    /// Puts the anchor at `frame`, and adds any warnings.
    fn conclude(self, mut drawing: Drawing, frame: Tile, diagnostics: &mut Vec<Diagnostic>) -> Layout {
        let origin = drawing.rects[self.anchor()].min;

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
