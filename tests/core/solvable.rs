//! A scenario that has a layout gets one, with no hallway.

use crate::model::*;
use crate::support::{test, *};
use doorwright::{Code, Severity, Side};

/// Lays out floor plans of 3 to 42 rooms, with and without leave to add hallways.
fn assert_direct(sizes: Sizes, constrain: impl Fn(FloorPlan, &mut Dice) -> FloorPlan) {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed);
        let draft = constrain(FloorPlan::grow(dice, 3 + seed as usize, sizes), dice).draft;
        for hallways in [true, false] {
            let trial = Trial::run(&draft, &options(seed, hallways));
            trial.assert_solved();
            trial.assert_lacks(Code::HallwayAdded);
            if sizes == Sizes::Grid {
                trial.assert(trial.is_on_grid(), "a room is off the grid");
                trial.assert_lacks(Code::OffGrid);
            }
        }
    }
}

#[test]
fn a_floor_plan_from_the_grid_is_found_again_on_the_grid() {
    assert_direct(Sizes::Grid, |plan, _| plan);
}

#[test]
fn a_floor_plan_of_any_sizes_is_found_again() {
    assert_direct(Sizes::Any, |plan, _| plan);
}

#[test]
fn a_floor_plan_is_found_again_round_its_pins() {
    assert_direct(Sizes::Grid, FloorPlan::with_pins);
    assert_direct(Sizes::Any, FloorPlan::with_pins);
}

#[test]
fn a_floor_plan_is_found_again_within_its_door_slots_and_chosen_slots() {
    assert_direct(Sizes::Grid, FloorPlan::with_slots);
    assert_direct(Sizes::Any, FloorPlan::with_slots);
}

#[test]
fn a_floor_plan_is_found_again_with_both_pins_and_slots() {
    assert_direct(Sizes::Any, |plan, dice| plan.with_pins(dice).with_slots(dice));
}

#[test]
fn a_floor_plan_of_hundreds_of_rooms_is_found_again() {
    for (seed, sizes) in [(0, Sizes::Grid), (1, Sizes::Any)] {
        let draft = FloorPlan::grow(&mut Dice::new(seed), 300, sizes).draft;
        Trial::solved(&draft, seed).assert_lacks(Code::HallwayAdded);
    }
}

#[test]
fn leaving_the_grid_comes_before_a_hallway_and_is_a_warning() {
    let mut draft = Draft::of_sizes([[15, 10], [10, 10], [9, 10], [10, 10]]);
    (1..4).for_each(|office| draft.link(0, Side::North, office));
    let trial = Trial::solved(&draft, 0);
    assert_eq!(trial.positions(), [[0, 0], [-7, -8], [3, -8], [12, -8]]);
    assert_eq!(finding(&trial.level.diagnostics, Code::OffGrid).severity, Severity::Warning);
}

#[test]
fn valid_conventional_positions_are_the_answer_whatever_the_seed() {
    let mut valid = 0;
    for case in 0..200 {
        let sizes = [Sizes::Grid, Sizes::Any][case as usize % 2];
        let draft = careless_tree(&mut Dice::new(case), 3 + case as usize % 7, sizes);
        let Some(positions) = conventional_layout(&draft) else { continue };
        valid += 1;
        for seed in [0, case + 1, u32::MAX] {
            let trial = Trial::solved(&draft, seed);
            trial.assert(trial.positions() == positions, &format!("the rooms should be at {positions:?}"));
            trial.assert_lacks(Code::OffGrid);
        }
    }
    assert!(valid >= 40, "only {valid} cases had valid conventional positions");
}

#[test]
fn a_pin_between_grid_lines_takes_the_grid_with_it() {
    let mut rooms = json!({ "a": { "connections": { "north": ["b", "c"] } }, "b": { "connections": { "north": "d" } }, "c": { "connections": { "north": "d" } }, "d": {} });
    rooms["a"]["position"] = json!({ "x": 64, "y": 32 });
    let level = level(rooms);
    assert!(level.ok && !codes(&level.diagnostics).contains(&Code::OffGrid));
    assert_eq!(["a", "b", "c", "d"].map(|id| position(&level, id)), [(64, 32), (-96, -224), (224, -224), (64, -480)]);
}

#[test]
fn a_large_floor_plan_takes_few_steps_for_each_room() {
    const ROOMS: u32 = 3_000;
    let draft = FloorPlan::grow(&mut Dice::new(2), ROOMS as usize, Sizes::Grid).draft;
    let mut options = options(0, false);
    // A third of these are for the grid.
    options.max_steps = Some(3 * 50 * ROOMS);
    let trial = Trial::run(&draft, &options);
    trial.assert_solved();
    trial.assert_lacks(Code::OffGrid);
}
