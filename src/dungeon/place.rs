//! The first pass: gives every room its floor, every routed edge its `path` and `rects`, and the map its size.

use super::config::CorridorKind;
use super::context::Context;
use super::settings::DungeonSettings;
use super::{given, graph, grow, route};
use crate::diagnostic::Error;
use crate::geometry::{Point, Rect, Size, Tile, TileSize};
use crate::limits;
use crate::tiles::TileMap;

pub(super) fn rooms(context: &mut Context) -> Result<(), Error> {
    if context.specs.iter().any(|spec| spec.x.is_some()) {
        given::place(context)?;
        // Corridors may go round the outside.
        let far = extent(context).grown(context.settings.corridor_width + 2).max;
        make_map(context, Size { width: far.x.min(limits::MAP_SIDE), height: far.y.min(limits::MAP_SIDE) })?;
        return if context.settings.corridors == CorridorKind::Routed { route::route(context) } else { Ok(()) };
    }
    if context.specs.is_empty() { grow::place(context) } else { graph::place(context) }?;
    let extent = extent(context);
    make_map(context, extent.size())?;
    if context.map.width < extent.size().width || context.map.height < extent.size().height {
        return Err(context.settings.too_small(&format!("the smallest layout found is {}", extent.size())));
    }
    let spare = context.map.bounds().max - extent.less(extent.min).max;
    move_origin(context, extent.min - Tile { x: spare.x / 2, y: spare.y / 2 });
    Ok(())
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
