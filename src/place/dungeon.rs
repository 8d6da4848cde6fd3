//! The first pass: gives every room its floor, every routed edge its `path` and `rects`, and the map its size.

use super::{grow, orthogonal, pinned};
use crate::base::diagnostic::Error;
use crate::base::geometry::{Point, Rect, Size, Tile, TileSize};
use crate::base::limits;
use crate::connect::route::{Router, route};
use crate::model::{Context, CorridorKind, DungeonSettings, TileMap};

/// How many times the rooms that have no given position are placed, before corridors that cross are accepted.
const ATTEMPTS: i32 = 16;
/// How many orders the edges are routed in, if no room can move.
const ROUNDS: usize = 8;

pub(crate) fn rooms(context: &mut Context) -> Result<(), Error> {
    if context.blueprint.rooms.iter().any(|spec| spec.pin.is_some()) {
        return match context.settings.corridors {
            CorridorKind::Routed => place_and_route(context),
            CorridorKind::Elbow => place_given(context, 0),
        };
    }
    if context.blueprint.rooms.is_empty() { grow::place(context) } else { orthogonal::place(context) }?;
    let extent = extent(context);
    make_map(context, extent.size())?;
    if context.map.width < extent.size().width || context.map.height < extent.size().height {
        return Err(context.settings.too_small(&format!("the smallest layout found is {}", extent.size())));
    }
    let spare = context.map.bounds().max - extent.less(extent.min).max;
    move_origin(context, extent.min - Tile { x: spare.x / 2, y: spare.y / 2 });
    Ok(())
}

/// While corridors cross, the rooms that may move are placed again with more space between them.
fn place_and_route(context: &mut Context) -> Result<(), Error> {
    let can_move = context.blueprint.rooms.iter().any(|spec| spec.pin.is_none());
    // Moving rooms does more good than routing the edges in another order.
    let (attempts, rounds) = if can_move { (ATTEMPTS, 2) } else { (1, ROUNDS) };
    let attempt = |context: &mut Context, router: &mut Router, lanes| {
        place_given(context, lanes)?;
        Ok::<_, Error>((route(context, router, rounds)?, context.rooms.clone(), context.map.bounds().size()))
    };
    let router = &mut Router::new(context);
    let mut best = attempt(context, router, 0)?;
    for turn in 1..attempts {
        if best.0.crossing.is_empty() || !router.can_avoid_crossings() {
            break;
        }
        let other = attempt(context, router, turn.min(3 + turn / 4)).ok();
        best = other.filter(|other| other.0.crossing.len() < best.0.crossing.len()).unwrap_or(best);
    }
    let (routes, rooms, size) = best;
    context.rooms = rooms;
    routes.record(context);
    make_map(context, size)
}

fn place_given(context: &mut Context, lanes: i32) -> Result<(), Error> {
    pinned::place(context, lanes)?;
    // Corridors may go round the outside.
    let far = extent(context).grown((lanes + 1) * (context.settings.corridor_width + 1) + 1).max;
    make_map(context, Size { width: far.x.min(limits::MAP_SIDE), height: far.y.min(limits::MAP_SIDE) })
}

/// The rectangle round all floor and its walls.
fn extent(context: &Context) -> Rect {
    let floors = context.rooms.iter().map(|room| &room.floor).chain(context.edges.iter().flat_map(|edge| &edge.rects));
    floors.copied().reduce(Rect::union).unwrap_or_default().grown(1)
}

fn make_map(context: &mut Context, needed: Size) -> Result<(), Error> {
    let DungeonSettings { width, height, tile_size, .. } = context.settings;
    let size = Size { width: width.unwrap_or(needed.width), height: height.unwrap_or(needed.height) };
    context.map = TileMap::solid(size, TileSize(tile_size), Point::default())?;
    Ok(())
}

fn move_origin(context: &mut Context, origin: Tile) {
    context.rooms.iter_mut().for_each(|room| room.floor = room.floor.less(origin));
    for edge in &mut context.edges {
        edge.rects.iter_mut().for_each(|rect| *rect = rect.less(origin));
        edge.path.iter_mut().for_each(|tile| *tile = *tile - origin);
    }
}
