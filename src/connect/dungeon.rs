//! The last steps in making a dungeon: its content, and the map of all that the passes have built.

use super::content::{Holder, Placer};
use crate::base::diagnostic::Error;
use crate::base::geometry::{Side, Size};
use crate::model::{
    Blueprint, Connection, Context, Corridor, Door, DoorRules, Doorway, Edge, HasRules, Map, MapRoom, Passage, Port,
    Terrain,
};
use std::mem::take;

pub(crate) fn place_content(context: &mut Context) -> Result<(), Error> {
    let Context { map, rooms, edges, blueprint, content, diagnostics, .. } = context;
    let is_door = &|tile| map.get(tile) == Terrain::Door;
    let mut placer = Placer { tile_size: blueprint.tile_size, is_door, content, diagnostics };
    for (asked, room) in blueprint.rooms.iter().zip(&*rooms) {
        placer.place(&asked.content, Holder::Room { id: &room.id, floor: room.floor }, &|| asked.path());
    }
    for (edge, (asked, passage)) in (0..).zip(blueprint.connections.iter().zip(&*edges)) {
        if asked.content.is_empty() {
            continue;
        }
        let rects = &passage.rects;
        let mut way: Vec<_> = passage.walk().filter(|&tile| rects.iter().any(|rect| rect.contains(tile))).collect();
        if way.is_empty() {
            // Rooms that share a wall have only a door between them.
            way.push(passage.at.unwrap_or_default());
        }
        let ends = [passage.from, passage.to].map(|room| rooms.get(room).map_or("", |room| &room.id));
        placer.place(&asked.content, Holder::Corridor { edge, ends, way: &way, rects }, &|| format!("/edges/{edge}"));
    }
    Ok(())
}

/// Takes the rooms, corridors and content out of the context.
pub(crate) fn map(context: &mut Context) -> Map {
    let (frame, least) = (context.map.frame(), context.settings.min_room_size);
    let id = |room: usize| context.rooms.get(room).map(|room| room.id.clone()).unwrap_or_default();
    let edge = |(at, edge): (usize, &Passage)| {
        let setting =
            context.blueprint.connections.get(at).and_then(|asked| asked.ends[0].setting(&context.blueprint.rooms));
        let plain = Edge { from: id(edge.from), to: id(edge.to), at: edge.at, ..Edge::default() };
        plain.with_rules(setting.map(HasRules::rules).unwrap_or_default())
    };
    let edges = context.edges.iter().enumerate().map(edge).collect();
    let locks =
        context.blueprint.rooms.iter().map(|room| room.lock.clone()).chain(std::iter::repeat_with(Default::default));
    let (doors, start) = (context.doorways.iter().map(|doorway| door(context, doorway)).collect(), id(0));
    let corridors = (0..).zip(take(&mut context.edges)).map(|(edge, passage)| Corridor { edge, rects: passage.rects });
    let mut map = Map {
        frame,
        spawn: frame.centre(context.rooms.first().map(|room| room.floor.middle()).unwrap_or_default()),
        rooms: take(&mut context.rooms)
            .into_iter()
            .zip(locks)
            .map(|(room, lock)| MapRoom::of_floor(room.id, room.floor, lock))
            .collect(),
        corridors: corridors.filter(|corridor| !corridor.rects.is_empty()).collect(),
        edges,
        doors,
        has_every_key: true,
        content: take(&mut context.content),
        start,
        min_room_size: Size { width: least, height: least },
        corridor_width: Some(context.settings.corridor_width),
        ..Map::default()
    };
    let Context { blueprint, diagnostics, map: tiles, .. } = context;
    map.set_goal(blueprint.goal.as_deref(), diagnostics);
    let is_unbuilt = map.doors.is_empty();
    super::keys::place(&mut map, &blueprint.rooms, |tile| is_unbuilt || tiles.get(tile) == Terrain::Floor, diagnostics);
    map
}

fn door(context: &Context, &Doorway { id, tile, room, side, edge, leads_to }: &Doorway) -> Door {
    let tile_size = context.blueprint.tile_size;
    let mut at = tile_size.point(tile);
    at.x += tile_size.px(match side {
        Side::North | Side::South => 0.5,
        Side::East => 0.0,
        Side::West => 1.0,
    });
    let rooms = [room, leads_to].map(|room| context.rooms[room].id.as_str());
    let rules = rules(&context.blueprint, edge, room, leads_to);
    Door { tile: Some(tile), edge: Some(edge as u32), ..Door::new(id, rooms, side, at, rules, tile_size) }
}

/// An elbow that goes through a third room has only that room's lock on its way in.
fn rules(blueprint: &Blueprint, edge: usize, from: usize, to: usize) -> DoorRules<'_> {
    let Some(&Connection { ends, .. }) = blueprint.connections.get(edge) else { return DoorRules::default() };
    let end = |room| ends.into_iter().find(|end| end.room == room).unwrap_or(Port { room, ..Port::default() });
    end(from).rules_towards(end(to), &blueprint.rooms)
}
