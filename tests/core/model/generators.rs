//! Scenarios made from dice: some known to have a layout, and some written with no thought for one.

use super::draft::{Draft, KEYS};
use super::rect::{GRID, Rect, SIDES, along, opposite};
use crate::support::Dice;
use doorwright::Side;

#[derive(Clone, Copy, PartialEq)]
pub enum Sizes {
    /// Whole grid units. A floor plan of these is also placed on the grid.
    Grid,
    Any,
    /// Few enough tiles to try every position.
    Small,
}

impl Sizes {
    pub fn roll(self, dice: &mut Dice) -> [i32; 2] {
        match self {
            Sizes::Grid => [GRID[0] * dice.between(1, 4), GRID[1] * dice.between(1, 3) + 2],
            Sizes::Any => [dice.between(5, 18), dice.between(6, 15)],
            Sizes::Small => [dice.between(5, 9), dice.between(6, 10)],
        }
    }
}

/// A scenario that has a layout, because it was read off one.
pub struct FloorPlan {
    pub draft: Draft,
    rects: Vec<Rect>,
}

impl FloorPlan {
    /// Each room is built against an earlier one and linked to it, and to half of the others that it touches.
    pub fn grow(dice: &mut Dice, count: usize, sizes: Sizes) -> FloorPlan {
        let (mut rects, mut links) = (vec![Rect { at: [0, 0], size: sizes.roll(dice) }], Vec::new());
        while rects.len() < count {
            let (parent, side) = (dice.below(rects.len()), dice.pick(&SIDES));
            let places: Vec<_> = (rects[parent].all_beside(side, sizes.roll(dice)))
                .filter(|&new| touch(rects[parent], side, new) && (sizes != Sizes::Grid || new.is_on_grid()))
                .collect();
            let new = dice.pick(&places);
            if rects.iter().any(|old| old.overlaps(new)) {
                continue;
            }
            for (room, &old) in rects.iter().enumerate() {
                let side = SIDES.into_iter().find(|&side| touch(old, side, new));
                links.extend(side.filter(|_| room == parent || dice.one_in(2)).map(|side| (room, side, rects.len())));
            }
            rects.push(new);
        }
        let mut draft = Draft::of_sizes(rects.iter().map(|rect| rect.size));
        for (from, side, to) in links {
            draft.link(from, side, to);
        }
        for (side, wall) in draft.rooms.iter_mut().flat_map(|room| SIDES.into_iter().zip(&mut room.walls)) {
            wall.exits.sort_by_key(|exit| rects[exit.to].at[along(side)]);
        }
        FloorPlan { draft, rects }
    }

    /// Pins every room where it is, but for the last, which is far to the east.
    pub fn with_one_room_dragged_away(mut self, dice: &mut Dice) -> Draft {
        self.draft.rooms.iter_mut().zip(&self.rects).for_each(|(room, rect)| room.pin = Some(rect.at));
        self.draft.rooms.last_mut().unwrap().pin = Some([dice.between(200, 230), dice.between(-60, 60)]);
        self.draft
    }

    /// Pins some rooms where they are, in a frame that is not the start room's.
    pub fn with_pins(mut self, dice: &mut Dice) -> FloorPlan {
        let shift = GRID.map(|unit| unit * dice.between(-9, 9));
        for (room, rect) in self.draft.rooms.iter_mut().zip(&self.rects) {
            room.pin = dice.one_in(5).then(|| [rect.at[0] + shift[0], rect.at[1] + shift[1]]);
        }
        self
    }

    /// Gives some walls `doorSlots` and some doors a chosen slot, all of which the layout can honour.
    pub fn with_slots(mut self, dice: &mut Dice) -> FloorPlan {
        for (at, (room, &rect)) in self.draft.rooms.iter_mut().zip(&self.rects).enumerate() {
            for (side, wall) in SIDES.into_iter().zip(&mut room.walls) {
                let mut slots = vec![any_slot(dice, room.size, side)];
                for exit in &mut wall.exits {
                    let shared: Vec<_> = rect.shared_slots(side, self.rects[exit.to]).collect();
                    // Both rooms of the link must come to the same slot.
                    let slot = shared[(at + exit.to) % shared.len()] - rect.at[along(side)];
                    exit.slot = dice.one_in(6).then_some(slot);
                    slots.push(slot);
                }
                wall.door_slots = dice.one_in(4).then_some(slots);
            }
        }
        self
    }
}

fn touch(rect: Rect, side: Side, other: Rect) -> bool {
    rect.shared_slots(side, other).next().is_some()
}

fn any_slot(dice: &mut Dice, size: [i32; 2], side: Side) -> i32 {
    let slots = Rect { at: [0, 0], size }.slots(side);
    dice.between(*slots.start(), *slots.end())
}

/// A floor plan in which a third of the rooms then changed size. It can be drawn flat, but may no longer fit.
pub fn resized_plan(dice: &mut Dice, count: usize, sizes: Sizes) -> Draft {
    let mut draft = FloorPlan::grow(dice, count, sizes).draft;
    for room in &mut draft.rooms {
        if dice.one_in(3) {
            room.size = sizes.roll(dice);
        }
    }
    draft
}

/// Each room hangs off any wall of any earlier room.
pub fn careless_tree(dice: &mut Dice, count: usize, sizes: Sizes) -> Draft {
    let mut draft = Draft::of_sizes((0..count).map(|_| sizes.roll(dice)));
    for room in 1..count {
        draft.link(dice.below(room), dice.pick(&SIDES), room);
    }
    draft
}

/// A careless tree with extra links between any rooms, some of them on sides that disagree.
pub fn careless_graph(dice: &mut Dice, count: usize, sizes: Sizes) -> Draft {
    let mut draft = careless_tree(dice, count, sizes);
    for _ in 0..count.div_ceil(3) {
        let (from, to, side) = (dice.below(count), dice.below(count), dice.pick(&SIDES));
        let far_side = if dice.one_in(3) { dice.pick(&SIDES) } else { opposite(side) };
        if from != to && draft.exit(from, to).is_none() {
            draft.link_walls((from, side), (to, far_side));
        }
    }
    draft
}

/// Fixes the door of some walls that have only one, wherever the dice say. A hallway can always reach such a door.
pub fn with_careless_slots(mut draft: Draft, dice: &mut Dice) -> Draft {
    for room in &mut draft.rooms {
        for (side, wall) in SIDES.into_iter().zip(&mut room.walls).filter(|(_, wall)| wall.exits.len() == 1) {
            match dice.below(4) {
                0 => wall.exits[0].slot = Some(any_slot(dice, room.size, side)),
                1 => wall.door_slots = Some((0..2).map(|_| any_slot(dice, room.size, side)).collect()),
                _ => {}
            }
        }
    }
    draft
}

/// Locks some rooms, overrides the lock of some doors, and starts anywhere.
pub fn with_locks(mut draft: Draft, dice: &mut Dice) -> Draft {
    draft.start = dice.below(draft.rooms.len());
    for room in &mut draft.rooms {
        room.lock = dice.one_in(4).then(|| dice.below(KEYS));
        for exit in room.walls.iter_mut().flat_map(|wall| &mut wall.exits) {
            exit.lock = dice.one_in(8).then(|| dice.one_in(2).then(|| dice.below(KEYS)));
        }
    }
    draft
}
