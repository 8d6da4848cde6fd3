//! Lays out a scenario so that it stays as like an earlier level as it can.
//!
//! Rooms start where they were, with the hallways that can be [`kept`]. Three things are tried, until one is good enough,
//! and the one that changes least is taken:
//!
//! 1. [`nudge`] what is in the way;
//! 2. [`extend`] the hallways, while all is held but an ever wider ring round the edit;
//! 3. lay everything out, starting from where it was.
//!
//! Then the [`doors`] between rooms that have not moved apart are put back where they were.

pub(super) mod doors;
mod extend;
mod follow;
mod kept;
mod nudge;
mod variant;

use super::drawing::is_on_grid;
use super::{Layout, LayoutOptions, TILE};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::geometry::{Rect, Side, Size, Tile};
use crate::base::random::Random;
use crate::base::steps::Steps;
use crate::model::{EarlierRoom, GRID, Plan};
use kept::Kept;
use rustc_hash::FxHashMap;
use variant::{ERROR_COST, Variant};

/// How far round the edit rooms are let go, in tiles.
const RINGS: [i32; 4] = [0, 1, 10, 30];
/// The limit for each thing that is tried, before a part for each room.
const STEPS: (u64, u64) = (2_000_000, 4_000);
/// The cost of a hallway, and of one after a pin has moved: the level should not follow a room that is dragged away.
const HALLWAY_COST: [usize; 2] = [16, 2];

/// All positions are measured from `frame`, through which the grid is laid.
struct Edit<'a> {
    plan: &'a Plan,
    earlier: &'a [EarlierRoom<'a>],
    options: LayoutOptions,
    frame: Tile,
    pins: Vec<Option<Tile>>,
    /// Each room's footprint in the earlier level, and the one that it starts with.
    homes: Vec<Option<Rect>>,
    start: Vec<Rect>,
    /// The place in `earlier` of each room whose hallways may stay.
    was: Vec<Option<usize>>,
}

/// What an attempt begins with.
struct Held {
    kept: Kept,
    /// The plan, with the sides that the kept hallways have.
    plan: Plan,
    /// Where each room and then each kept piece starts, and where it is held.
    start: Vec<Rect>,
    holds: Vec<Option<Tile>>,
}

pub(super) fn lay_out(
    plan: &mut Plan,
    earlier: &[EarlierRoom],
    options: LayoutOptions,
    diagnostics: &mut Vec<Diagnostic>,
) -> Layout {
    let index: FxHashMap<&str, usize> =
        earlier.iter().enumerate().filter(|(_, room)| !room.generated).map(|(at, room)| (room.id, at)).collect();
    let was: Vec<_> = plan.rooms.iter().map(|room| index.get(&*room.id).copied()).collect();
    let Some(first) = was.iter().flatten().next() else {
        let message =
            "The level in \"from\" has none of the scenario's rooms, and is ignored. Pass a level of this scenario.";
        diagnostics.push(Diagnostic::warning(Code::UnknownRoom, message.into(), &[]));
        return super::find(plan, None, options, diagnostics);
    };
    for (room, had) in was.iter().enumerate().filter_map(|(room, &was)| Some((room, earlier[was?].room_type?))) {
        plan.choose_type(room, plan.rooms[room].choices.iter().position(|choice| choice.name == had).unwrap_or(0));
    }
    let pins = super::pins(plan);
    let frame = pins.iter().flatten().next().copied().unwrap_or(earlier[*first].footprint.min);
    let pins = pins.iter().map(|pin| pin.map(|pin| pin - frame)).collect();
    let homes = was.iter().map(|&was| Some(earlier[was?].footprint.less(frame))).collect();
    let mut edit = Edit { plan, earlier, options, frame, pins, homes, start: Vec::new(), was };
    edit.start = edit.first_places();
    for room in 0..edit.was.len() {
        edit.was[room] = edit.was[room].filter(|_| options.hallways && !edit.is_dragged(room));
    }
    let best = edit.best_variant();
    *plan = best.plan;
    diagnostics.extend(best.diagnostics);
    best.layout
}

impl Edit<'_> {
    fn is_dragged(&self, room: usize) -> bool {
        self.homes[room].is_some_and(|home| home.min != self.start[room].min)
    }

    fn is_edited(&self, room: usize) -> bool {
        self.homes.get(room).is_some_and(|&home| home != Some(self.start[room]))
    }

    /// Each room at its pin, or where it was, or beside a neighbour.
    fn first_places(&self) -> Vec<Rect> {
        let (graph, count) = (&self.plan.graph, self.pins.len());
        let at = |room: usize, corner| Rect::new(corner, self.plan.shapes[room].footprint());
        let known = |room: usize| Some(at(room, self.pins[room].or(self.homes[room].map(|home| home.min))?));
        let mut rects: Vec<_> = (0..count).map(known).collect();
        let (mut placed, random) =
            (Vec::from_iter((0..count).filter(|&room| rects[room].is_some())), &mut Random::new(self.options.seed));
        while let Some(room) = placed.pop() {
            for &port in graph.ports_of(room) {
                let (other, here) = (graph.beyond(port), rects[room].unwrap_or_default());
                if rects[other].is_none() {
                    let side = if graph.is_free(port) { Side::ALL[random.below(4)] } else { graph[port].side };
                    let mut corner = here.min;
                    corner[side.across()] += here.edge(side) - at(other, here.min).edge(side.opposite());
                    rects[other] = Some(at(other, corner));
                    placed.push(other);
                }
            }
        }
        (0..count).map(|room| rects[room].unwrap_or(at(room, Tile::default()))).collect()
    }

    fn best_variant(&self) -> Variant {
        let hallway = HALLWAY_COST[usize::from((0..self.pins.len()).any(|room| self.is_dragged(room)))];
        let cost = |variant: &Variant| variant.upset + hallway * variant.hallways;
        let better = |best: Option<Variant>, new: Variant| best.filter(|best| cost(best) <= cost(&new)).unwrap_or(new);
        let random = &mut Random::new(self.options.seed);
        let mut best = match self.nudged(random) {
            Some((variant, is_same)) if variant.upset <= hallway || is_same && variant.upset < ERROR_COST => {
                return variant;
            }
            nudged => nudged.map(|(variant, _)| variant),
        };
        let has_choices = self.plan.has_choices();
        for ring in RINGS.into_iter().filter(|_| self.options.hallways) {
            let Some(variant) = self.extended(ring, random) else { continue };
            let is_clean = !variant.diagnostics.iter().any(|found| found.code == Code::HallwaysCross);
            match better(best, variant) {
                variant if is_clean && !has_choices => return variant,
                variant => best = Some(variant),
            }
            if is_clean {
                break;
            }
        }
        better(best, self.afresh())
    }

    fn steps(&self) -> Steps {
        let usual = STEPS.0 + STEPS.1 * self.pins.len() as u64;
        Steps(usual.min(self.options.budget(self.pins.len())))
    }

    /// Holds each room and piece of hallway of the earlier level that `may_stay`, which is told which room it is, if any.
    fn hold(&self, may_stay: &dyn Fn(Option<usize>, Rect) -> bool) -> Held {
        let (mut plan, mut start) = (self.plan.clone(), self.start.clone());
        let kept = Kept::find(&mut plan, self.earlier, &self.was, &|rect| may_stay(None, rect.less(self.frame)));
        let hold = |room: usize| self.homes[room].filter(|_| may_stay(Some(room), start[room])).map(|home| home.min);
        let mut holds: Vec<_> = (0..start.len()).map(|room| self.pins[room].or_else(|| hold(room))).collect();
        start.extend(kept.rects[holds.len()..].iter().map(|rect| rect.less(self.frame)));
        holds.extend(start[holds.len()..].iter().map(|rect| Some(rect.min)));
        Held { kept, plan, start, holds }
    }

    fn afresh(&self) -> Variant {
        let (mut plan, mut diagnostics) = (self.plan.clone(), Vec::new());
        let start = self.start.iter().map(|rect| rect.moved(self.frame)).collect();
        let mut layout = super::find(&mut plan, Some(start), self.options, &mut diagnostics);
        if self.pins.iter().all(Option::is_none) {
            // It may go anywhere, so it goes where most rooms are as they were.
            let moves = self
                .homes
                .iter()
                .zip(&layout.footprints)
                .filter_map(|(&home, now)| Some(home?.min + self.frame - now.min));
            let mut moves: Vec<_> = moves.collect();
            tiny_sort::stable::sort_by_key(&mut moves, |way| (way.x, way.y));
            let usual = moves
                .chunk_by(|a, b| a == b)
                .rev()
                .max_by_key(|run| run.len())
                .map_or_else(Tile::default, |run| run[0]);
            layout.footprints.iter_mut().for_each(|rect| *rect = rect.moved(usual));
        }
        self.variant(plan, layout, diagnostics)
    }
}

/// The grid first, if all that is held is on it.
fn units(holds: &[Option<Tile>]) -> &'static [Size] {
    if holds.iter().flatten().all(|&hold| is_on_grid(hold)) { &[GRID, TILE] } else { &[TILE] }
}
