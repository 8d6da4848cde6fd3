//! Places a graph in which the author has put some of the rooms. The rest go near their neighbours.

use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::geometry::{Rect, Size, Tile};
use crate::base::limits;
use crate::connect::occupancy::{Occupancy, random_size};
use crate::model::Context;
use tiny_sort::stable::sort_by_key;

/// How many places are tried for a room, ever further from its neighbour.
const TRIES: i32 = 400;

/// Leaves space for `lanes` more corridors round each room that it places.
pub(super) fn place(context: &mut Context, lanes: i32) -> Result<(), Error> {
    let mut neighbours = vec![Vec::new(); context.rooms.len()];
    for edge in &context.edges {
        neighbours[edge.from].push(edge.to);
        neighbours[edge.to].push(edge.from);
    }
    let lane = context.settings.corridor_width + 1;
    // When corridors need more space, two walls should be able to hold all of a room's doors.
    let walls = if lanes == 0 { 4 } else { 2 };
    let wall = |room: usize| (neighbours[room].len() as i32 / walls * lane + 1).min(limits::ROOM_SIDE);
    context.rooms.iter_mut().for_each(|room| room.floor = Rect::default());

    let mut occupancy = Occupancy::new(&context.settings);
    let is_given = |room: &usize| context.blueprint.rooms[*room].pin.is_some();
    let placed: Vec<_> = (0..context.rooms.len()).filter(is_given).collect();
    // Pinned rooms begin at their minimum size, so that a random size is never what makes two overlap.
    for &room in &placed {
        put(context, &mut occupancy, room)?;
    }
    for &room in &placed {
        let floor =
            Rect::new(context.rooms[room].floor.min, size(context, room, context.settings.max_room_size, wall(room)));
        if occupancy.bounds.holds(floor)
            && occupancy.rooms_in(floor.grown(occupancy.spacing)).all(|other| other == room)
        {
            context.rooms[room].floor = floor;
            occupancy.take(floor, Some(room));
        }
    }

    (occupancy.spacing, occupancy.bounds) = (occupancy.spacing + lanes * lane, occupancy.bounds.grown(-lanes * lane));
    for (room, parent) in branch_by_branch(placed, &neighbours) {
        put_near(context, &mut occupancy, room, parent, wall(room))?;
    }
    Ok(())
}

/// The other rooms, each with the neighbour that it goes near. Small branches come first, so that they stay close and
/// only a few corridors have to pass them.
fn branch_by_branch(given: Vec<usize>, neighbours: &[Vec<usize>]) -> Vec<(usize, usize)> {
    let mut parents = vec![None; neighbours.len()];
    given.iter().for_each(|&room| parents[room] = Some(room));
    let (mut reached, mut children) = (given.clone(), vec![Vec::new(); neighbours.len()]);
    for next in 0..neighbours.len() {
        let parent = reached[next];
        for &room in &neighbours[parent] {
            if parents[room].is_none() {
                parents[room] = Some(parent);
                children[parent].push(room);
                reached.push(room);
            }
        }
    }
    let mut sizes = vec![1; neighbours.len()];
    for &room in reached.iter().rev() {
        sizes[room] += children[room].iter().map(|&child| sizes[child]).sum::<i64>();
        sort_by_key(&mut children[room], |&child| (-sizes[child], child));
    }
    let (mut stack, mut order) = (given, Vec::new());
    sort_by_key(&mut stack, |&room| -sizes[room]);
    while let Some(room) = stack.pop() {
        order.extend(parents[room].filter(|&parent| parent != room).map(|parent| (room, parent)));
        stack.extend(&children[room]);
    }
    order
}

/// A side that is not given is random, but is at least `wall`.
fn size(context: &mut Context, room: usize, largest: i32, wall: i32) -> Size {
    let (spec, chance) =
        (&context.blueprint.rooms[room], random_size(context.settings.min_room_size, largest, &mut context.random));
    Size {
        width: spec.size[0].unwrap_or(chance.width.max(wall)),
        height: spec.size[1].unwrap_or(chance.height.max(wall)),
    }
}

fn put(context: &mut Context, occupancy: &mut Occupancy, room: usize) -> Result<(), Error> {
    let corner = context.blueprint.rooms[room].pin.unwrap_or_default();
    let floor = Rect::new(corner, size(context, room, context.settings.min_room_size, 0));
    let id = &context.rooms[room].id;
    if let Some(other) = occupancy.rooms_in(floor.grown(1)).min().map(|other| &context.rooms[other].id) {
        let message = format!("\"{other}\" and \"{id}\" overlap, or leave no wall between them. Move one of them.");
        return Err(Diagnostic::error(Code::RoomsOverlap, message, &[other, id]).at(format!("/rooms/{room}")).into());
    }
    if !occupancy.bounds.holds(floor) {
        return Err(context.settings.too_small(&format!("\"{id}\" and its walls reach past the edge")));
    }
    occupancy.take(floor, Some(room));
    context.rooms[room].floor = floor;
    Ok(())
}

fn put_near(
    context: &mut Context,
    occupancy: &mut Occupancy,
    room: usize,
    parent: usize,
    wall: i32,
) -> Result<(), Error> {
    let (least, most) = (context.settings.min_room_size, context.settings.max_room_size);
    for turn in 0..TRIES {
        let size = if turn < TRIES / 2 { size(context, room, most, wall) } else { size(context, room, least, 0) };
        let area = context.rooms[parent].floor.grown(occupancy.spacing + 2 + turn % (TRIES / 2) * (1 + turn / 64));
        let Some(Rect { min, max }) = area.intersection(occupancy.bounds) else { continue };
        let corner = Tile {
            x: context.random.between(min.x - size.width, max.x),
            y: context.random.between(min.y - size.height, max.y),
        };
        let floor = Rect::new(corner, size);
        if occupancy.has_space_for_room(floor) {
            occupancy.take(floor, Some(room));
            context.rooms[room].floor = floor;
            return Ok(());
        }
    }
    Err(context.settings.too_small(&format!("no place was found for \"{}\"", context.rooms[room].id)))
}
