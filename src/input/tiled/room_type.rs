//! A drawing as a scenario's room: the map's size is the room's, and its marks are the slots.

use super::drawing::DrawnMap;
use super::ground::unused_marks;
use super::{DoorMarks, ReadOptions, Unmarked};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::geometry::{Side, Size, Tile};
use crate::input::RoomType;
use crate::model::{Shape, Sides, Slots};

pub(super) fn read(drawing: &DrawnMap, options: &ReadOptions, found: &mut Vec<Diagnostic>) -> Result<RoomType, Error> {
    let (room, size) = (drawing.room, drawing.room.size());
    let mut is_marked = Side::ALL.map(|side| vec![false; size[side.along()] as usize]);
    let mut unused = Vec::new();
    for mark in drawing.marks()? {
        let mut is_used = false;
        for tile in mark.intersection(room).unwrap_or_default().less(room.min).tiles() {
            if let Some(side) = Side::ALL.into_iter().find(|&side| is_slot(tile, side, size)) {
                (is_marked[side as usize][tile[side.along()] as usize], is_used) = (true, true);
            }
        }
        unused.extend((!is_used).then_some(mark.min));
    }
    let advice = "A room's doors are in its top two and bottom two rows and its outer columns, away from the corners.";
    found.extend(unused_marks(&unused, advice));

    // A room's last two rows are the first two of the next, so many maps draw one wall for both.
    if !is_marked[Side::South as usize].contains(&true) {
        is_marked[Side::South as usize] = is_marked[Side::North as usize].clone();
    }
    let marked = Sides::from_fn(|side| {
        let slots: Vec<_> = (0..).zip(&is_marked[side as usize]).filter_map(|(slot, is)| is.then_some(slot)).collect();
        Some(slots).filter(|slots| !slots.is_empty())
    });
    let are_wishes = options.marks == DoorMarks::Prefer;
    let legal = Sides::from_fn(|side| match &marked[side] {
        Some(slots) => (!are_wishes).then(|| slots.clone()),
        None => (options.unmarked == Unmarked::Closed).then(Vec::new),
    });
    let if_any = |sides: Sides<Vec<i32>>| Side::ALL.iter().any(|&side| sides[side].is_some()).then_some(sides);
    let preferred_slots = if_any(marked).filter(|_| are_wishes);
    Ok(RoomType { door_slots: if_any(legal), preferred_slots, ..RoomType::new(size.width, size.height) })
}

fn is_slot(tile: Tile, side: Side, size: Size) -> bool {
    let (at, thickness) = (tile[side.across()], Shape::FLOOR_OFFSET[side.across()]);
    let is_in_wall = if side.is_far() { at >= size[side.across()] - thickness } else { at < thickness };
    is_in_wall && Slots::whole_wall(size, side).contains(tile[side.along()])
}
