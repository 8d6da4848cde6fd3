//! When there is no layout, or no time to find one, the level says which and why.

use crate::model::*;
use crate::support::{test, *};
use doorwright::{Code, Level, generate};

fn without_hallways(rooms: Value) -> Level {
    generate(&scenario(rooms).to_string(), &options(0, false)).unwrap()
}

/// A 10 x 10 room pinned at this tile.
fn pinned(x: i32, y: i32, connections: Value) -> Value {
    json!({ "position": { "x": 32 * x, "y": 32 * y }, "connections": connections })
}

#[track_caller]
fn assert_fails(level: &Level, code: Code, rooms: &[&str]) {
    assert!(!level.ok);
    let found = finding(&level.diagnostics, code);
    assert!(rooms.iter().all(|&room| found.rooms.iter().any(|id| id == room)), "{found:?} should name {rooms:?}");
    for room in rooms {
        assert_says(found, &[&format!("\"{room}\"")]);
    }
}

fn assert_agrees_with_brute_force(generator: impl Fn(&mut Dice, usize) -> Draft) {
    let mut outcomes = [0, 0];
    for seed in 0..200 {
        let rooms: Vec<_> = (0..3 + seed as usize % 3).collect();
        let draft = generator(&mut Dice::new(seed), rooms.len());
        let (trial, solvable) = (Trial::run(&draft, &options(seed, false)), has_layout(&draft, &rooms));
        outcomes[usize::from(solvable)] += 1;
        trial.assert(trial.level.rooms.len() == rooms.len(), "the level should hold the scenario's rooms and no more");
        if solvable {
            trial.assert_solved();
            continue;
        }
        trial.assert(!trial.level.ok && trial.says(Code::NoLayout), "there is no layout, and that should be said");
        for conflict in trial.rooms_named(Code::NoLayout) {
            trial.assert(!has_layout(&draft, &conflict), &format!("rooms {conflict:?} do not conflict"));
            for spare in &conflict {
                let rest: Vec<_> = conflict.iter().copied().filter(|room| room != spare).collect();
                trial.assert(has_layout(&draft, &rest), &format!("rooms {conflict:?} conflict even without {spare}"));
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "too few cases of one outcome: {outcomes:?}");
}

#[test]
fn a_small_tree_is_solved_or_has_a_minimal_conflict() {
    assert_agrees_with_brute_force(|dice, count| careless_tree(dice, count, Sizes::Small));
}

#[test]
fn a_small_graph_is_solved_or_has_a_minimal_conflict() {
    assert_agrees_with_brute_force(|dice, count| careless_graph(dice, count, Sizes::Small));
}

#[test]
fn a_small_floor_plan_with_careless_slots_is_solved_or_has_a_minimal_conflict() {
    assert_agrees_with_brute_force(|dice, count| with_careless_slots(resized_plan(dice, count, Sizes::Small), dice));
}

#[test]
fn a_wall_that_is_too_short_is_put_in_words() {
    let office = json!({ "connections": { "south": "hub" } });
    let level = without_hallways(json!({
        "hub": { "connections": { "north": ["a", "b", "c"], "south": "bystander" } },
        "a": office, "b": office, "c": office,
        "bystander": { "connections": { "north": "hub" } },
    }));
    assert_fails(&level, Code::NoLayout, &["hub", "a", "b", "c"]);
    let found = finding(&level.diagnostics, Code::NoLayout);
    assert_eq!(found.rooms.len(), 4);
    assert_says(found, &[r#""hub"'s north wall is 10 tiles long, but "a", "b" and "c" need 16"#]);
}

#[test]
fn pins_that_overlap_are_named() {
    let level = level(json!({ "a": pinned(0, 0, json!({ "east": "b" })), "b": pinned(5, 0, json!({ "west": "a" })) }));
    assert_fails(&level, Code::RoomsOverlap, &["a", "b"]);
}

#[test]
fn pins_that_contradict_a_connection_are_named_when_hallways_are_off() {
    let rooms = json!({ "a": pinned(0, 0, json!({ "north": "b" })), "b": pinned(0, 8, json!({ "south": "a" })) });
    assert_fails(&without_hallways(rooms), Code::NoLayout, &["a", "b"]);
}

#[test]
fn pins_that_no_hallway_can_join_are_named() {
    let level = level(json!({
        "a": pinned(0, 0, json!({ "north": "b" })),
        "b": pinned(10, -8, json!({ "south": "a", "west": "lid" })),
        "lid": pinned(0, -8, json!({ "east": "b" })),
    }));
    assert_fails(&level, Code::NoLayout, &["a", "b"]);
}

#[test]
fn door_slots_that_leave_no_way_in_are_named() {
    let level = level_of(&json!({
        "startRoom": "a",
        "roomTypes": { "sealed": { "width": 10, "height": 10, "doorSlots": { "south": [] } } },
        "rooms": { "a": { "connections": { "north": "b" } }, "b": { "type": "sealed", "connections": { "south": "a" } } },
    }));
    assert_fails(&level, Code::NoLayout, &["a", "b"]);
}

#[test]
fn two_doors_that_choose_one_slot_are_named() {
    let doors = json!([{ "connectedRoom": "a", "slot": 4 }, { "connectedRoom": "b", "slot": 4 }]);
    let office = json!({ "connections": { "south": "hub" } });
    let hub = json!({ "connections": { "north": ["a", "b"] }, "doors": doors });
    assert_fails(&level(json!({ "hub": hub, "a": office, "b": office })), Code::NoLayout, &["hub", "a", "b"]);
}

fn with_one_step(draft: &Draft, hallways: bool) -> Trial<'_> {
    let mut options = options(0, hallways);
    options.max_steps = Some(1);
    Trial::run(draft, &options)
}

#[test]
fn running_out_of_steps_is_not_taken_for_proof() {
    let draft = FloorPlan::grow(&mut Dice::new(0), 60, Sizes::Any).draft;
    let trial = with_one_step(&draft, false);
    trial.assert(!trial.level.ok && trial.says(Code::OutOfSteps), "one step cannot be enough");
    trial.assert_lacks(Code::NoLayout);
    trial.assert(trial.level.rooms.len() == 60, "the best attempt should hold every room");
}

#[test]
fn hallways_give_a_level_however_few_the_steps() {
    for seed in 0..10 {
        with_one_step(&careless_graph(&mut Dice::new(seed), 12, Sizes::Any), true).assert_solved();
    }
}
