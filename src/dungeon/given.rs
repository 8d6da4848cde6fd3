//! Places a graph in which the author has put some of the rooms. The rest go near their neighbours.

use super::context::Context;
use super::site::{Site, random_size};
use crate::diagnostic::{Code, Diagnostic, Error};
use crate::geometry::{Rect, Size, Tile};

/// How many places are tried for a room, ever further from its neighbour.
const TRIES: i32 = 400;

pub(super) fn place(context: &mut Context) -> Result<(), Error> {
    let mut site = Site::new(&context.settings);
    let is_given = |room: &usize| context.specs[*room].x.is_some();
    let mut placed: Vec<_> = (0..context.rooms.len()).filter(is_given).collect();
    // All at their least first, so that a size that is left to chance cannot be what makes two overlap.
    for &room in &placed {
        put(context, &mut site, room)?;
    }
    for &room in &placed {
        let floor = Rect::new(context.rooms[room].floor.min, size(context, room, context.settings.max_room_size));
        if site.bounds.holds(floor) && site.rooms_in(floor.grown(site.spacing)).all(|other| other == room) {
            context.rooms[room].floor = floor;
            site.take(floor, Some(room));
        }
    }

    let mut neighbours = vec![Vec::new(); context.rooms.len()];
    for edge in &context.edges {
        neighbours[edge.from].push(edge.to);
        neighbours[edge.to].push(edge.from);
    }
    for next in 0..context.rooms.len() {
        let parent = placed[next];
        for &room in &neighbours[parent] {
            if context.rooms[room].floor == Rect::default() {
                put_near(context, &mut site, room, parent)?;
                placed.push(room);
            }
        }
    }
    Ok(())
}

fn size(context: &mut Context, room: usize, largest: i32) -> Size {
    let (spec, chance) =
        (&context.specs[room], random_size(context.settings.min_room_size, largest, &mut context.random));
    Size { width: spec.width.unwrap_or(chance.width), height: spec.height.unwrap_or(chance.height) }
}

fn put(context: &mut Context, site: &mut Site, room: usize) -> Result<(), Error> {
    let corner = Tile { x: context.specs[room].x.unwrap_or_default(), y: context.specs[room].y.unwrap_or_default() };
    let floor = Rect::new(corner, size(context, room, context.settings.min_room_size));
    let id = &context.rooms[room].id;
    if let Some(other) = site.rooms_in(floor.grown(1)).min().map(|other| &context.rooms[other].id) {
        let message = format!("\"{other}\" and \"{id}\" overlap, or leave no wall between them. Move one of them.");
        return Err(Diagnostic::error(Code::RoomsOverlap, message, &[other, id]).at(format!("/rooms/{room}")).into());
    }
    if !site.bounds.holds(floor) {
        return Err(context.settings.too_small(&format!("\"{id}\" and its walls reach past the edge")));
    }
    site.take(floor, Some(room));
    context.rooms[room].floor = floor;
    Ok(())
}

fn put_near(context: &mut Context, site: &mut Site, room: usize, parent: usize) -> Result<(), Error> {
    let (least, most) = (context.settings.min_room_size, context.settings.max_room_size);
    for turn in 0..TRIES {
        let size = size(context, room, if turn < TRIES / 2 { most } else { least });
        let area = context.rooms[parent].floor.grown(site.spacing + 2 + turn % (TRIES / 2) * (1 + turn / 64));
        let Some(Rect { min, max }) = area.intersection(site.bounds) else { continue };
        let corner = Tile {
            x: context.random.between(min.x - size.width, max.x),
            y: context.random.between(min.y - size.height, max.y),
        };
        let floor = Rect::new(corner, size);
        if site.has_space_for_room(floor) {
            site.take(floor, Some(room));
            context.rooms[room].floor = floor;
            return Ok(());
        }
    }
    Err(context.settings.too_small(&format!("no place was found for \"{}\"", context.rooms[room].id)))
}
