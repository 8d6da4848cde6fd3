//! Layouts worked out the slow and plain way.

use super::draft::Draft;
use super::rect::{GRID, Rect, SIDES, along, opposite};
use doorwright::Side;
use std::collections::VecDeque;

/// Whether these rooms, with the links among them, can be laid out without hallways. Tries every position.
pub fn has_layout(draft: &Draft, rooms: &[usize]) -> bool {
    place_the_rest(draft, rooms, &mut vec![None; draft.rooms.len()])
}

fn place_the_rest(draft: &Draft, rooms: &[usize], placed: &mut [Option<Rect>]) -> bool {
    let waiting = || rooms.iter().copied().filter(|&room| placed[room].is_none());
    let Some(first) = waiting().next() else { return true };
    let anchored = |room| draft.exits(room).find_map(|(side, exit)| Some((room, side, placed[exit.to]?)));
    let (room, places) = match waiting().find_map(anchored) {
        Some((room, side, anchor)) => (room, anchor.all_beside(opposite(side), draft.rooms[room].size).collect()),
        None => (first, vec![Rect { at: [1000 * first as i32, 0], size: draft.rooms[first].size }]),
    };
    let found = places.into_iter().any(|rect| {
        placed[room] = Some(rect);
        fits(draft, room, placed) && place_the_rest(draft, rooms, placed)
    });
    placed[room] = None;
    found
}

/// Whether a placed room breaks no rule with the others placed so far.
fn fits(draft: &Draft, room: usize, placed: &[Option<Rect>]) -> bool {
    let rect = placed[room].unwrap();
    let clear = (0..placed.len()).all(|other| other == room || placed[other].is_none_or(|it| !it.overlaps(rect)));
    let in_order = |room: usize, side: Side| {
        draft.wall(room, side).exits.iter().filter_map(|exit| placed[exit.to]).is_sorted_by_key(|it| it.at[along(side)])
    };
    clear
        && draft.exits(room).all(|(side, exit)| {
            let Some(other) = placed[exit.to] else { return true };
            let (far_side, back) = draft.exit(exit.to, room).unwrap();
            let allowed = |slot: i32| {
                draft.wall(room, side).allows(exit, slot - rect.at[along(side)])
                    && draft.wall(exit.to, far_side).allows(back, slot - other.at[along(side)])
            };
            far_side == opposite(side)
                && rect.shared_slots(side, other).any(allowed)
                && in_order(room, side)
                && in_order(exit.to, far_side)
        })
}

/// Each room's conventional position, if together they are valid.
pub fn conventional_layout(draft: &Draft) -> Option<Vec<[i32; 2]>> {
    let mut placed = vec![None; draft.rooms.len()];
    placed[draft.start] = Some(Rect { at: [0, 0], size: draft.rooms[draft.start].size });
    let mut queue = VecDeque::from([draft.start]);
    while let Some(room) = queue.pop_front() {
        let anchor = placed[room]?;
        for side in SIDES {
            let neighbours = draft.wall(room, side).exits.iter().map(|exit| exit.to);
            let row: Vec<_> = neighbours.filter(|&other| placed[other].is_none()).collect();
            let rects: Vec<_> = row.iter().map(|&other| anchor.beside(side, draft.rooms[other].size, 0)).collect();
            let mut start = row_start(anchor, side, &rects);
            for other in row {
                let rect = anchor.beside(side, draft.rooms[other].size, start);
                (placed[other], start) = (Some(rect), rect.end(along(side)));
                queue.push_back(other);
            }
        }
    }
    (0..placed.len()).map(|room| fits(draft, room, &placed).then_some(placed[room]?.at)).collect()
}

fn row_start(anchor: Rect, side: Side, row: &[Rect]) -> i32 {
    let (axis, unit) = (along(side), GRID[along(side)]);
    let (low, high, length) = (anchor.at[axis], anchor.end(axis), |rect: Rect| rect.footprint()[axis]);
    match *row {
        [first, .., last] => {
            let total: i32 = row.iter().copied().map(length).sum();
            let mut start = (low + high - total).div_euclid(2 * unit) * unit;
            if start + length(first) - low < unit {
                while start + length(first) - low < unit {
                    start += unit;
                }
            } else {
                while high - (start + total - length(last)) < unit {
                    start -= unit;
                }
            }
            start
        }
        [only] if axis == 0 && (low.div_euclid(unit) + only.at[1].max(anchor.at[1]).div_euclid(GRID[1])) % 2 != 0 => {
            high - length(only)
        }
        _ => low,
    }
}
