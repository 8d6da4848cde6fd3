//! Any graph gets a level, by hallways that change nothing of how it plays.
//!
//! The checker compares what each set of keys reaches in every level that is ok.

use crate::model::*;
use crate::support::{test, *};
use doorwright::Side::{East, North, South, West};
use doorwright::{Code, Severity};
use std::collections::BTreeSet;

type Generator = fn(&mut Dice, usize, Sizes) -> Draft;

/// Drafts of 5 to 24 rooms, each with its seed and the dice that made it.
fn cases(generator: Generator, count: u32) -> impl Iterator<Item = (u32, Draft, Dice)> {
    (0..count).map(move |seed| {
        let mut dice = Dice::new(seed);
        let sizes = dice.pick(&[Sizes::Grid, Sizes::Any]);
        (seed, generator(&mut dice, 5 + seed as usize % 20, sizes), dice)
    })
}

/// Lays out drafts that can be drawn flat, until 25 have needed hallways. Only a link between two crowded walls excuses a crossing.
fn assert_flat(generator: Generator, constrain: impl Fn(Draft, &mut Dice) -> Draft) {
    let mut with_hallways = 0;
    for (seed, draft, mut dice) in cases(generator, 1_000) {
        let draft = constrain(draft, &mut dice);
        let trial = Trial::run(&draft, &options(seed, true));
        trial.assert_checks();
        if !draft.has_link_between_crowded_walls() {
            trial.assert_lacks(Code::HallwaysCross);
            with_hallways += usize::from(trial.says(Code::HallwayAdded));
        }
        if with_hallways == 25 {
            return;
        }
    }
    panic!("only {with_hallways} cases put hallways to the test");
}

#[test]
fn a_careless_tree_gets_a_level_with_no_crossing() {
    assert_flat(careless_tree, |draft, _| draft);
}

#[test]
fn a_floor_plan_whose_rooms_changed_size_gets_a_level_with_no_crossing() {
    assert_flat(resized_plan, |draft, _| draft);
}

#[test]
fn hallways_keep_to_door_slots_and_chosen_slots() {
    assert_flat(careless_tree, with_careless_slots);
}

#[test]
fn hallways_do_not_change_what_any_set_of_keys_reaches() {
    assert_flat(careless_tree, with_locks);
    assert_flat(resized_plan, with_locks);
}

#[test]
fn any_graph_gets_a_level() {
    for (seed, draft, _) in cases(careless_graph, 40) {
        Trial::solved(&draft, seed);
    }
}

#[test]
fn a_graph_with_locks_plays_as_written_or_has_a_crossing_that_is_an_error() {
    for (seed, draft, mut dice) in cases(careless_graph, 40) {
        Trial::run(&with_locks(draft, &mut dice), &options(seed, true)).assert_checks();
    }
}

#[test]
fn a_hallway_joins_any_two_sides_as_written() {
    for side in [North, South, East, West] {
        for far_side in [North, South, East, West] {
            let mut draft = Draft::of_sizes([[10, 10], [7, 9]]);
            draft.link_walls((0, side), (1, far_side));
            let trial = Trial::solved(&draft, 0);
            trial.assert(trial.says(Code::HallwayAdded) == trial.says(Code::SidesDisagree), "a needless hallway");
        }
    }
}

#[test]
fn a_wall_that_is_too_short_fans_out_through_one_hallway() {
    let mut draft = Draft::of_sizes([[10, 10]; 4]);
    (1..4).for_each(|office| draft.link(0, North, office));
    let trial = Trial::solved(&draft, 0);
    trial.assert(trial.level.rooms.len() == 5, "there should be one piece of hallway");
}

#[test]
fn a_locked_hub_with_space_for_separate_hallways_has_no_fan_out() {
    let mut draft = Draft::of_sizes([[15, 10], [20, 10], [20, 10], [20, 10]]);
    (1..4).for_each(|office| draft.link(0, North, office));
    (draft.rooms[0].lock, draft.start) = (Some(0), 1);
    let trial = Trial::solved(&draft, 0);
    trial.assert(trial.level.doors.iter().all(|door| door.locked == (door.connected_room == "r0")), "a lock moved");
    trial.assert(points(&trial.level.doors, "r0").len() == 3, "the hub should have three doors");
}

#[test]
fn a_tree_with_scattered_pins_gets_a_level() {
    for (seed, mut draft, mut dice) in cases(careless_tree, 40) {
        for room in 0..3 {
            draft.rooms[2 * room].pin = Some([60 * room as i32 + dice.between(0, 15), dice.between(-30, 30)]);
        }
        Trial::solved(&draft, seed);
    }
}

#[test]
fn a_tree_with_scattered_pins_gets_a_level_with_no_crossing() {
    assert_flat(careless_tree, |mut draft, dice| {
        for room in 0..3 {
            draft.rooms[2 * room].pin = Some([60 * room as i32 + dice.between(0, 15), dice.between(-30, 30)]);
        }
        draft
    });
}

#[test]
fn free_rooms_make_way_for_the_hallway_to_a_pin() {
    // Rooms 1, 3 and 4 curl round the place where the hallway to room 2 has to start.
    let mut draft = Draft::of_sizes([[10, 10]; 5]);
    for (from, side, to) in [(0, South, 1), (0, South, 2), (1, East, 3), (3, North, 4)] {
        draft.link(from, side, to);
    }
    for (seed, pin) in (0..).zip([[-45, 36], [-70, 0], [0, -48], [-20, 60]]) {
        (draft.rooms[0].pin, draft.rooms[2].pin) = (Some([0, 0]), Some(pin));
        Trial::solved(&draft, seed).assert_lacks(Code::HallwaysCross);
    }
}

/// Whether the smallest piece of hallway can slide from a pinned room's door to `to`, in its place in the list, into the open.
fn has_way_out(draft: &Draft, room: usize, to: usize) -> bool {
    let rects: Vec<_> = draft.rooms.iter().map(|room| Rect { at: room.pin.unwrap(), size: room.size }).collect();
    let (side, _) = draft.exit(room, to).unwrap();
    let is_in_order = |hall: &Rect| {
        let row = draft.wall(room, side).exits.iter().map(|exit| if exit.to == to { *hall } else { rects[exit.to] });
        row.map(|rect| rect.at[along(side)]).is_sorted()
    };
    let has_door = |hall: &Rect| rects[room].shared_slots(side, *hall).next().is_some();
    let mut todo: Vec<_> = rects[room].all_beside(side, [5, 6]).filter(has_door).filter(is_in_order).collect();
    let mut seen = BTreeSet::new();
    while let Some(hall @ Rect { at: [x, y], .. }) = todo.pop() {
        if x.abs().max(y.abs()) > 150 {
            return true;
        }
        if seen.insert(hall.at) && !rects.iter().any(|rect| rect.overlaps(hall)) {
            todo.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].map(|at| Rect { at, ..hall }));
        }
    }
    false
}

#[test]
fn a_room_dragged_away_from_pinned_neighbours_is_reached_unless_they_are_walled_in() {
    // Each neighbour has a way out, but they may all need the same gap.
    let mut contested = 0;
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let draft = FloorPlan::grow(&mut dice, 14, Sizes::Grid).with_one_room_dragged_away(&mut dice);
        let trial = Trial::run(&draft, &options(seed, true));
        let is_open = draft.exits(13).all(|(_, exit)| has_way_out(&draft, exit.to, 13));
        if trial.says(Code::NoLayout) {
            trial.assert(!is_open || draft.exits(13).count() > 1, "its one neighbour has a way out");
            contested += usize::from(is_open);
        } else {
            trial.assert_solved();
            trial.assert(is_open, "a neighbour is walled in");
        }
    }
    assert!(contested <= 7, "{contested} were refused although every neighbour has a way out");
}

#[test]
fn linked_pins_that_do_not_touch_get_a_hallway() {
    for pin in [[0, -40], [33, -21], [0, 30], [10, 0], [0, -2500]] {
        let mut draft = Draft::of_sizes([[10, 10]; 2]);
        draft.link(0, North, 1);
        (draft.rooms[0].pin, draft.rooms[1].pin) = (Some([0, 0]), Some(pin));
        Trial::solved(&draft, 0).assert_lacks(Code::HallwaysCross);
    }
}

/// Room 0 has one loop from its north to its south and another from its east to its west, so the two must cross.
fn crossed_loops() -> Draft {
    let mut draft = Draft::of_sizes([[10, 10]; 5]);
    for (side, [first, second]) in [(North, [1, 2]), (East, [3, 4])] {
        draft.link(0, side, first);
        draft.link(first, side, second);
        draft.link(second, side, 0);
    }
    Draft { start: 1, ..draft }
}

#[test]
fn a_crossing_is_a_warning() {
    let draft = crossed_loops();
    let level = Trial::solved(&draft, 0).level;
    assert_eq!(finding(&level.diagnostics, Code::HallwaysCross).severity, Severity::Warning);
}

#[test]
fn a_crossing_that_leads_round_a_lock_is_an_error() {
    let mut draft = crossed_loops();
    draft.rooms[0].lock = Some(0);
    let trial = Trial::run(&draft, &options(0, true));
    trial.assert_checks();
    trial.assert(!trial.level.ok, "the crossing should be an error");
}
