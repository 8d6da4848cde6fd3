//! Fits rooms of any shape together, so that every edge is a shared door or a short corridor.
//!
//! [`search`] fits a given graph, and [`grow`] a number of rooms. Both [`place`] one room at a time on a [`Site`].

mod forms;
mod graph;
mod grow;
mod guide;
mod join;
mod outline;
mod pins;
mod place;
mod refusal;
mod search;
mod site;
pub(super) mod sketch;
mod tangle;
mod walk;
mod winding;

use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Rect, Tile};
use crate::base::steps::Steps;
use crate::model::{Chamber, Context, CorridorKind, Passage, Stamp};
use graph::FitGraph;
use grow::Grower;
use join::Joining;
use search::{Fitter, Stages};
use site::{Site, Spot};

/// The steps allowed for each of the first 30 rooms, and for each room.
const STEPS: (u64, u64) = (1_500_000, 150_000);
const MAX_STEPS: u64 = 2_000_000_000;
/// The percentage of its steps that the search gets, where the last resort can take over.
const EFFORT_WITH_FALLBACK: u64 = 20;
/// With `auto`, a graph of up to this many rooms is first tried with no corridors, for so many steps a room.
const WITHOUT_CORRIDORS: (usize, u64) = (200, 60_000);

const SHARED: Joining = Joining { shared: true, straight: false, winding: false };
const STRAIGHT: Joining = Joining { shared: false, straight: true, winding: false };
const SHARED_ONLY: Stages = &[(0, SHARED)];
const SHARED_FIRST: Stages = &[
    (0, SHARED),
    (1, Joining { shared: true, ..STRAIGHT }),
    (3, Joining { shared: true, straight: true, winding: true }),
];
const CORRIDORS_ONLY: Stages = &[(0, STRAIGHT), (2, Joining { winding: true, ..STRAIGHT })];

/// Gives every room its place, and every edge its doorways and any corridor.
pub(super) fn place(context: &mut Context, has_fallback: bool) -> Result<(), Error> {
    let count = u64::from(context.settings.rooms);
    let effort = if has_fallback { EFFORT_WITH_FALLBACK } else { 100 };
    let steps = Steps(MAX_STEPS.min(STEPS.0 * count.min(30) + STEPS.1 * count) * effort / 100);
    let ids: Vec<_> = context.blueprint.rooms.iter().map(|room| room.id.clone()).collect();
    let (room_shapes, corridor_shapes) =
        (context.blueprint.untagged.clone(), context.blueprint.corridor_shapes.clone());
    let mut site = Site::new(FitGraph::new(context), context, steps);
    let warning = if ids.is_empty() {
        let joining = if site.settings.corridors == CorridorKind::Routed { STRAIGHT } else { SHARED };
        grow(Grower { site: &mut site, room_shapes, corridor_shapes, joining })?
    } else {
        fit(&mut site, &ids, has_fallback).map(|()| None)?
    };
    (context.rooms, context.edges) = write(&mut site, ids);
    context.diagnostics.extend(warning);
    Ok(())
}

fn fit(site: &mut Site, ids: &[String], has_fallback: bool) -> Result<(), Error> {
    refusal::check_templates(site, ids)?;
    refusal::check_corridor_length(site)?;
    pins::check(site, ids)?;
    refusal::check_planar(&site.graph, ids)?;
    let (kind, count) = (site.settings.corridors, site.graph.rooms.len());
    let parity = if kind == CorridorKind::Routed { Ok(()) } else { refusal::check_odd_cycle(site, ids) };
    let fitter = &mut Fitter::new(site, has_fallback);
    let stages = match kind {
        CorridorKind::Routed => CORRIDORS_ONLY,
        CorridorKind::Auto if parity.is_ok() && count <= WITHOUT_CORRIDORS.0 => {
            let rest = std::mem::replace(&mut fitter.site.steps, Steps(WITHOUT_CORRIDORS.1 * count as u64));
            if fitter.run(SHARED_ONLY).is_ok() {
                return Ok(());
            }
            fitter.site.steps = rest;
            SHARED_FIRST
        }
        CorridorKind::Auto => SHARED_FIRST,
        _ => parity.and(refusal::check_facing(fitter.site, ids)).map(|()| SHARED_ONLY)?,
    };
    fitter.run(stages).map_err(|_| refusal::gave_up(fitter.site, &fitter.all_failures, ids))
}

/// Gives a warning if there was no space for all the loops.
fn grow(mut grower: Grower) -> Result<Option<Diagnostic>, Error> {
    let settings = grower.site.settings;
    refusal::check_max(grower.site, &grower.room_shapes, settings.rooms.into(), &[])?;
    if settings.corridors == CorridorKind::Drawn && grower.corridor_shapes.is_empty() {
        let message = "Drawn corridors need a template that is tagged \"corridor\". Add one.";
        return Err(Diagnostic::error(Code::NoTemplate, message.into(), &[]).at("/corridors".into()).into());
    }
    refusal::check_pool(grower.site, &grower.room_shapes)?;
    refusal::check_corridor_length(grower.site)?;
    let made = grower.run(settings.loop_count()).map_err(|_| match settings.width.or(settings.height) {
        Some(_) => settings.too_small("the rooms could not all be fitted"),
        None => refusal::cannot_grow(&settings, grower.room_shapes.is_empty()),
    })?;
    Ok(settings.too_few_chosen_loops(made))
}

/// The site's rooms and edges as a dungeon has them. Grown rooms, which have no ids yet, are numbered.
fn write(site: &mut Site, ids: Vec<String>) -> (Vec<Chamber>, Vec<Passage>) {
    let mut stamp = |Spot { form, at }: &Spot| {
        let shape = site.forms.shapes[form.shape?].clone();
        Some(Stamp { shape, turn: form.turns[site.random.below(form.turns.len())], at: *at })
    };
    let (mut rooms, mut numbers, mut ids) = (Vec::new(), Vec::new(), ids.into_iter());
    for (asked, spot) in site.graph.rooms.iter().zip(site.rooms.iter().flatten()) {
        numbers.push(rooms.len());
        if !asked.is_corridor {
            let id = ids.next().unwrap_or_else(|| format!("r{}", rooms.len()));
            rooms.push(Chamber { id, floor: spot.form.silhouette.floor.moved(spot.at), stamp: stamp(spot) });
        }
    }
    let (joins, per_edge) = (
        Vec::from_iter(site.joins.iter().flatten()),
        if site.settings.corridors == CorridorKind::Drawn { 2 } else { 1 },
    );
    let edge = |(asked, joins): (&[graph::FitEdge], &[&site::Join])| {
        let openings = [joins[0].openings[0], joins[per_edge - 1].openings[1]];
        let drawn = site.rooms[asked[0].ends[1]].as_ref().filter(|_| per_edge == 2).and_then(&mut stamp);
        let (rects, corners): (Vec<Rect>, Vec<Tile>) = match &drawn {
            Some(stamp) => (stamp.place(&stamp.shape.floors).collect(), vec![stamp.tile(stamp.shape.middle)]),
            None => (joins[0].corridor.clone(), joins[0].corners.clone()),
        };
        let stops =
            [openings[0].doorstep().middle()].into_iter().chain(corners).chain([openings[1].doorstep().middle()]);
        let ends = [asked[0].ends[0], asked[per_edge - 1].ends[1]].map(|room| numbers[room]);
        Passage {
            path: square_path(stops),
            rects,
            openings: Some(openings),
            stamp: drawn,
            ..Passage::new(ends[0], ends[1])
        }
    };
    (rooms, site.graph.edges.chunks(per_edge).zip(joins.chunks(per_edge)).map(edge).collect())
}

/// A path through these tiles whose legs run along the axes.
fn square_path(stops: impl Iterator<Item = Tile>) -> Vec<Tile> {
    let mut path: Vec<Tile> = Vec::new();
    for stop in stops {
        let corner =
            path.last().filter(|last| last.x != stop.x && last.y != stop.y).map(|last| Tile { x: stop.x, y: last.y });
        path.extend(corner.into_iter().chain([stop]));
    }
    path
}
