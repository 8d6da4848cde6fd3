//! Graph-first placement: lays out the author's rooms and edges, with no corridors meeting if the graph is planar.
//!
//! No step searches, so none can fail to find a layout. [`plane`] settles the order of the corridors round each room,
//! [`shape`] their walls and bends, [`draw`] assigns widely spaced coordinates, and [`compact`] closes the gaps. Each
//! makes random choices, and the smallest of a few drawings is kept.

mod compact;
mod draw;
mod embed;
mod flow;
mod planarity;
mod plane;
mod shape;
#[cfg(test)]
mod tests;

use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Axis, Rect, Side, Tile};
use crate::base::steps::{OutOfSteps, Steps};
use crate::base::{limits, words};
use crate::model::Context;
use compact::{OrthogonalDrawing, straighten};
pub(super) use planarity::rooms_that_cannot_lie_flat;
use plane::Plane;
use shape::OrthogonalShape;

const NONE: usize = usize::MAX;
/// Limits on steps: in all, for finding a smaller drawing, and for finding one that fits the bounds.
const STEPS: u64 = 40_000_000;
const STEPS_TO_IMPROVE: u64 = 40_000;
const STEPS_TO_FIT: u64 = 5_000_000;
const TRIES_TO_IMPROVE: usize = 4;
const TRIES_TO_FIT: usize = 200;
const COMPACTIONS: usize = 3;
/// Holds back the first compaction, which would otherwise make a thin strip. It is per room along a side of the map.
const MARGIN: i32 = 18;
/// A straight corridor keeps a random length under this, so that rooms do not fall into rows.
const SLACK: usize = 5;

fn too_large(_: OutOfSteps) -> Error {
    let message = "The graph is too large or too tangled to lay out. Use fewer rooms or edges, or give positions.";
    Error::new(Code::OverLimit, message.into())
}

/// Gives every room its floor and every edge its `path` and `rects`, at any origin. They may be past the bounds.
pub(super) fn place(context: &mut Context) -> Result<(), Error> {
    let (mut steps, mut tries) = (Steps(STEPS), 1);
    let mut best = attempt(context, 0, &mut steps)?;
    loop {
        let score = rate(&best, context);
        let (most, effort) =
            if score.0 > 0 { (TRIES_TO_FIT, STEPS_TO_FIT) } else { (TRIES_TO_IMPROVE, STEPS_TO_IMPROVE) };
        if tries >= most || STEPS - steps.0 >= effort {
            break;
        }
        let other = attempt(context, tries / TRIES_TO_IMPROVE, &mut steps)?;
        if rate(&other, context) < score {
            best = other;
        }
        tries += 1;
    }
    record(&best.0, &best.1, context);
    Ok(())
}

/// The higher `shrink_level` is, the smaller the rooms and the shorter the corridors.
fn attempt(context: &mut Context, shrink_level: usize, steps: &mut Steps) -> Result<(Plane, OrthogonalDrawing), Error> {
    if context.edges.is_empty() {
        let rooms = vec![Rect::new(Tile::default(), shape::size(context, 0, 0, shrink_level)?)];
        return Ok((
            Plane::default(),
            OrthogonalDrawing { width: context.settings.corridor_width, rooms, first_crossing: 1, links: Vec::new() },
        ));
    }
    let plane = Plane::new(context, steps)?;
    let sizes = (0..plane.nodes).map(|node| shape::size(context, node, plane.around[node].len(), shrink_level));
    let shape = OrthogonalShape::new(&plane, sizes.collect::<Result<_, _>>()?, context, steps)?;
    let mut drawing = draw::draw(&plane, &shape, context, steps).map_err(too_large)?;
    let slack: Vec<_> =
        drawing.links.iter().map(|_| (context.random.below(SLACK) / (1 + shrink_level)) as i32).collect();
    let mut margin = MARGIN * plane.nodes.isqrt() as i32;
    for axis in [Axis::BOTH; COMPACTIONS].concat() {
        drawing.compact(axis, &slack, std::mem::take(&mut margin), steps).map_err(too_large)?;
    }
    Ok((plane, drawing))
}

/// Lower is better: the tiles past the bounds, the crossings, and the lengths of the corridors and of the map's sides.
fn rate((plane, drawing): &(Plane, OrthogonalDrawing), context: &Context) -> (i32, usize, i64) {
    let size = drawing.bounds().grown(1).size();
    let over = |side: i32, bound: Option<i32>| (side - bound.unwrap_or(limits::MAP_SIDE)).max(0);
    let over = over(size.width, context.settings.width) + over(size.height, context.settings.height);
    let legs = drawing.links.iter().flat_map(|link| link.points.windows(2)).map(|leg| leg[1] - leg[0]);
    let length: i64 = legs.map(|leg| i64::from(leg.x + leg.y).abs()).sum();
    (over, plane.nodes, length + 2 * i64::from(size.width + size.height + size.width.max(size.height)))
}

fn record(plane: &Plane, drawing: &OrthogonalDrawing, Context { rooms, edges, diagnostics, .. }: &mut Context) {
    rooms.iter_mut().zip(&drawing.rooms).for_each(|(room, &floor)| room.floor = floor);
    let mut crossed = vec![false; rooms.len()];
    for (first, edge) in edges.iter_mut().enumerate() {
        let (mut link, mut points) = (first, drawing.links[first].points.clone());
        while plane.onward[link] != NONE {
            (crossed[edge.from], crossed[edge.to]) = (true, true);
            points.push(drawing.rooms[drawing.links[link].ends[1].0].min);
            link = plane.onward[link];
            points.extend(&drawing.links[link].points);
        }
        straighten(&mut points);
        let last = points.len() - 1;
        let legs =
            (0..last.max(1)).map(|at| drawing.square(points[at]).union(drawing.square(points[last.min(at + 1)])));
        edge.rects = legs.collect();
        points.iter_mut().for_each(|point| *point = drawing.square(*point).middle());
        let way_in = |(room, side): (usize, Side), from: Tile| {
            let Rect { min, max } = drawing.rooms[room];
            let inside = Tile { x: from.x.clamp(min.x, max.x - 1), y: from.y.clamp(min.y, max.y - 1) };
            let mut step = inside;
            step[side.across()] = from[side.across()];
            [inside, step]
        };
        let [end, step] = way_in(drawing.links[link].ends[1], points[last]);
        edge.path = [&way_in(drawing.links[first].ends[0], points[0])[..], &points, &[step, end]].concat();
        straighten(&mut edge.path);
    }
    let ids: Vec<_> = rooms.iter().zip(crossed).filter(|pair| pair.1).map(|(room, _)| &*room.id).collect();
    if !ids.is_empty() {
        let message = format!(
            "The graph is not planar, so corridors of {} cross. Remove edges among them to keep the corridors apart.",
            words::list(&ids, "and")
        );
        diagnostics.push(Diagnostic::warning(Code::CorridorsCross, message, &ids).at("/edges".into()));
    }
}
