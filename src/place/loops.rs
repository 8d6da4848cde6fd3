//! Adds edges between grown rooms that are near each other, by corridors that are straight or have one bend.

use crate::base::geometry::{Axis, Rect, Side};
use crate::base::random::Random;
use crate::connect::brush::Brush;
use crate::connect::occupancy::Occupancy;
use crate::model::{Context, Passage};
use tiny_sort::stable::sort;

/// How many times a loop is tried from each room. Later rounds look further.
const ROUNDS: i32 = 6;

pub(super) fn add(context: &mut Context, occupancy: &mut Occupancy) {
    let (count, brush) = (context.rooms.len(), Brush(context.settings.corridor_width));
    let wanted = context.settings.loop_count();
    let mut neighbours = vec![Vec::new(); if wanted > 0 { count } else { 0 }];
    context.edges.iter().take(neighbours.len()).for_each(|edge| neighbours[edge.to].push(edge.from));

    let (mut made, mut order, mut near) = (0, Vec::from_iter(0..count), Vec::new());
    for turn in 0..ROUNDS as usize * count {
        if made == wanted {
            return;
        }
        let (round, place) = ((turn / count) as i32, turn % count);
        order.swap(place, place + context.random.below(count - place));
        let (from, floor) = (order[place], context.rooms[order[place]].floor);
        near.clear();
        near.extend(
            occupancy.rooms_in(floor.grown(occupancy.spacing + context.settings.max_room_size * (round + 1) / 3 + 1)),
        );
        sort(&mut near);
        near.dedup();
        near.retain(|&to| to != from && !neighbours[from.max(to)].contains(&from.min(to)));
        let mut corridors = near.iter().filter_map(|&to| {
            propose(Passage::new(from, to), floor, context.rooms[to].floor, brush, &mut context.random)
        });
        if let Some(edge) = corridors.find(|edge| occupancy.has_space_for_corridor(&edge.rects)) {
            edge.rects.iter().for_each(|&rect| occupancy.take(rect, None));
            neighbours[from.max(edge.to)].push(from.min(edge.to));
            context.edges.push(edge);
            made += 1;
        }
    }
    context.diagnostics.extend(context.settings.too_few_loops(made));
}

fn propose(mut edge: Passage, from: Rect, to: Rect, brush: Brush, random: &mut Random) -> Option<Passage> {
    let towards = |axis: Axis| if from.min[axis] < to.min[axis] { Side::far(axis) } else { Side::far(axis).opposite() };
    let shared = |axis: Axis| (from.min[axis].max(to.min[axis]), from.max[axis].min(to.max[axis]) - 1);
    if let Some(along) = Axis::BOTH.into_iter().find(|&axis| shared(axis).1 - shared(axis).0 + 1 >= brush.0) {
        let ((low, high), side) = (shared(along), towards(along.other()));
        let door = random.between(low + brush.0 / 2, high - (brush.0 - 1) / 2);
        brush.sweep(&mut edge, brush.mouth(from, side, door), &[], brush.mouth(to, side.opposite(), door));
        return Some(edge);
    }
    let first = Axis::BOTH[random.below(2)];
    let mut mouth = |floor: Rect, side: Side| {
        brush.mouth(floor, side, random.between(floor.min[side.along()], floor.max[side.along()] - 1))
    };
    let (start, end) = (mouth(from, towards(first)), mouth(to, towards(first.other()).opposite()));
    let mut corner = start.outside;
    corner[first] = end.outside[first];
    brush.sweep(&mut edge, start, &[corner], end);
    Some(edge)
}
