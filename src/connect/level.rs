//! Puts a scenario's rooms where the layout says, and makes a level of them.

use crate::model::{Content, Door, Shape, Sides};
use crate::content::{Holder, Placer};
use crate::base::diagnostic::{Diagnostic, all_ok};
use crate::base::geometry::{Rect, Tile};
use crate::place::layout::{Layout};
use crate::output::{FORMAT_VERSION, Level, Dimensions, Room};
use crate::scenario::{Furnishing, Resolved};
use rustc_hash::FxHashSet;

/// Adds the layout's hallways to the scenario, and gives each room its position, size and connections.
pub(crate) fn place_rooms(scenario: &mut Resolved, layout: Layout) -> Rect {
    if let Some(with_hallways) = layout.with_hallways {
        (scenario.rooms, scenario.graph) = with_hallways;
    }
    let Resolved { rooms, shapes, graph, tile_size, .. } = scenario;
    shapes.extend(layout.footprints[shapes.len()..].iter().map(|rect| Shape::new(Shape::size_of(rect.size()), None)));
    let mut bounds = layout.footprints[0];
    for (at, footprint) in layout.footprints.iter().enumerate() {
        let size = shapes[at].size;
        rooms[at].position = tile_size.point(footprint.min);
        rooms[at].dimensions = Dimensions { width_px: tile_size.px(size.width), height_px: tile_size.px(size.height) };
        rooms[at].connections = Sides::from_fn(|side| {
            let wall = graph.wall(at, side);
            (!wall.is_empty()).then(|| wall.iter().map(|&port| rooms[graph.beyond(port)].id.clone()).collect())
        });
        bounds = bounds.union(Rect::new(footprint.min, size));
    }
    bounds
}

pub(crate) fn level(
    scenario: Resolved,
    seed: u32,
    bounds: Rect,
    doors: Vec<Door>,
    mut diagnostics: Vec<Diagnostic>,
) -> Level {
    let content = place_content(&scenario, &doors, &mut diagnostics);
    let Resolved { tile_size, rooms, shapes, keys, .. } = scenario;
    let middle = Tile { x: shapes[0].size.width / 2, y: shapes[0].size.height / 2 };
    Level {
        format_version: FORMAT_VERSION,
        ok: all_ok(&diagnostics),
        seed,
        tile_size: tile_size.0,
        start_room: rooms[0].id.clone(),
        bounds: tile_size.area(bounds),
        spawn: tile_size.centre(tile_size.tile_at(rooms[0].position) + middle),
        rooms,
        keys,
        content,
        doors,
        diagnostics,
    }
}

fn place_content(scenario: &Resolved, doors: &[Door], diagnostics: &mut Vec<Diagnostic>) -> Vec<Content> {
    let (tile_size, mut content) = (scenario.tile_size, Vec::new());
    if scenario.content.is_empty() {
        return content;
    }
    let door_tiles: FxHashSet<_> = doors.iter().map(|door| tile_size.tile_at(door.sprite.foot(tile_size))).collect();
    let mut placer =
        Placer { tile_size, is_door: &|tile| door_tiles.contains(&tile), content: &mut content, diagnostics };
    for Furnishing { room, path, specs } in &scenario.content {
        let Room { id, position, .. } = &scenario.rooms[*room];
        let floor = Shape::floor_of(Rect::new(tile_size.tile_at(*position), scenario.shapes[*room].size));
        placer.place(specs, Holder::Room { id, floor }, path);
    }
    content
}
