//! Growth-based placement: each new room is attached by a corridor to one that is already there, so all are connected.
//!
//! Any room with space beside it may be the next parent, which fills gaps and keeps the dungeon compact. Loops are
//! added afterwards between near neighbours. If the bounds are too tight for random growth, the rooms are packed in
//! rows.

use super::loops;
use crate::base::diagnostic::Error;
use crate::base::geometry::{Axis, Rect, Side, Size, Tile};
use crate::connect::brush::Brush;
use crate::connect::occupancy::{Occupancy, random_size};
use crate::model::{Chamber, Context, Passage};

/// How many times a room fails to be a parent before it is dropped as a candidate.
const TRIES: u8 = 24;
/// Of this many random candidates, the one nearest to the middle is the parent, which keeps the dungeon from growing
/// arms.
const DRAWS: usize = 5;
/// A corridor is up to this much longer than it is wide.
const EXTRA_LENGTH: i32 = 3;

/// A room that may still have space beside it.
struct Parent {
    room: usize,
    from_middle: i32,
    tries: u8,
}

pub(super) fn place(context: &mut Context) -> Result<(), Error> {
    let (settings, empty) = (context.settings, Occupancy::new(&context.settings));
    let rows = |axis, side: i32| (empty.bounds.size()[axis] + empty.spacing) / (side + empty.spacing);
    let check_space = |side| match rows(Axis::X, side) * rows(Axis::Y, side) {
        enough if enough >= settings.rooms as i32 => Ok(rows(Axis::X, side) as usize),
        few => Err(settings.too_small(&format!("there is space for {few} of the {} rooms", settings.rooms))),
    };
    check_space(settings.min_room_size)?;
    // Each try has smaller rooms than the last.
    let ranges = [1, 2, 4, i32::MAX].map(|part| (settings.max_room_size - settings.min_room_size) / part);
    let grown = ranges.into_iter().find_map(|range| grow(context, settings.min_room_size + range));
    // In rows, the corridors of a room that was narrower than they are would meet at its corners.
    let side = settings.min_room_size.max(settings.corridor_width);
    let mut occupancy = match grown {
        Some(occupancy) => occupancy,
        None if side <= settings.max_room_size => pack(context, side, check_space(side)?),
        None => {
            return Err(settings.too_small("the rooms did not fit between corridors that are wider than they are"));
        }
    };
    loops::add(context, &mut occupancy);
    Ok(())
}

fn begin(context: &mut Context) -> Occupancy {
    context.rooms.clear();
    context.edges.clear();
    Occupancy::new(&context.settings)
}

fn add_room(context: &mut Context, occupancy: &mut Occupancy, floor: Rect, edge: Option<Passage>) {
    occupancy.take(floor, Some(context.rooms.len()));
    context.rooms.push(Chamber { id: format!("r{}", context.rooms.len()), floor, stamp: None });
    edge.iter().flat_map(|edge| &edge.rects).for_each(|&rect| occupancy.take(rect, None));
    context.edges.extend(edge);
}

fn grow(context: &mut Context, largest: i32) -> Option<Occupancy> {
    let (mut occupancy, least) = (begin(context), context.settings.min_room_size);
    let Size { width, height } = random_size(least, largest, &mut context.random);
    let first = Rect::new(occupancy.bounds.middle() - Tile { x: width / 2, y: height / 2 }, Size { width, height });
    let first = first.intersection(occupancy.bounds)?;
    add_room(context, &mut occupancy, first, None);

    let mut parents = vec![Parent { room: 0, from_middle: 0, tries: TRIES }];
    while context.rooms.len() < context.settings.rooms as usize {
        let from_middle = |at: usize| parents.get(at).map(|parent| parent.from_middle);
        let mut pick = context.random.below(parents.len());
        for _ in 1..DRAWS {
            let other = context.random.below(parents.len());
            pick = if from_middle(other) < from_middle(pick) { other } else { pick };
        }
        let parent = parents.get_mut(pick)?;
        if let Some((floor, edge)) = attach(context, &occupancy, parent.room, largest) {
            let way = floor.middle() - first.middle();
            parents.push(Parent { room: edge.to, from_middle: way.x.abs().max(way.y.abs()), tries: TRIES });
            add_room(context, &mut occupancy, floor, Some(edge));
        } else if parent.tries > 1 {
            parent.tries -= 1;
        } else {
            parents.remove(pick);
        }
    }
    Some(occupancy)
}

/// Chooses a room at the end of a straight corridor from the room `from`, and returns both if there is space for them.
fn attach(context: &mut Context, occupancy: &Occupancy, from: usize, largest: i32) -> Option<(Rect, Passage)> {
    let Context { settings, rooms, random, .. } = context;
    let (parent, brush, side) = (rooms[from].floor, Brush(settings.corridor_width), Side::ALL[random.below(4)]);
    let (along, across, size) = (side.along(), side.across(), random_size(settings.min_room_size, largest, random));
    // A corridor looks best within the length of both walls.
    let mut on_wall = |length: i32| {
        let inset = (brush.0 / 2).min((length - 1) / 2);
        random.between(inset, length - 1 - inset)
    };
    let (door, mut corner) = (parent.min[along] + on_wall(parent.size()[along]), Tile::default());
    corner[along] = door - on_wall(size[along]);
    let gap = brush.0 + 2 + random.between(0, EXTRA_LENGTH);
    corner[across] = if side.is_far() { parent.max[across] + gap } else { parent.min[across] - gap - size[across] };
    let floor = Some(Rect::new(corner, size)).filter(|&floor| occupancy.has_space_for_room(floor))?;
    let mut edge = Passage::new(from, rooms.len());
    brush.sweep(&mut edge, brush.mouth(parent, side, door), &[], brush.mouth(floor, side.opposite(), door));
    occupancy.has_space_for_corridor(&edge.rects).then_some((floor, edge))
}

/// The smallest rooms, in rows, each joined to the one west or north of it.
fn pack(context: &mut Context, length: i32, columns: usize) -> Occupancy {
    let (mut occupancy, brush) = (begin(context), Brush(context.settings.corridor_width));
    for room in 0..context.settings.rooms as usize {
        let (column, row, pitch) = (room % columns, room / columns, length + occupancy.spacing);
        let corner = occupancy.bounds.min + Tile { x: column as i32 * pitch, y: row as i32 * pitch };
        let floor = Rect::new(corner, Size { width: length, height: length });
        let edge = (room > 0).then(|| {
            let goes_west = row == 0 || column > 0 && context.random.below(2) == 0;
            let (parent, side) = if goes_west { (room - 1, Side::West) } else { (room - columns, Side::North) };
            let (mut edge, door) = (Passage::new(parent, room), floor.middle()[side.along()]);
            brush.sweep(
                &mut edge,
                brush.mouth(context.rooms[parent].floor, side.opposite(), door),
                &[],
                brush.mouth(floor, side, door),
            );
            edge
        });
        add_room(context, &mut occupancy, floor, edge);
    }
    occupancy
}
