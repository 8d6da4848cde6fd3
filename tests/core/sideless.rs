//! The solver chooses the sides and the types that a scenario leaves open.

use crate::model::*;
use crate::support::{test, *};
use doorwright::{Code, Level, Scenario, ScenarioRoom, Side, generate};

const ALL: Erased = &|_, _| true;

#[track_caller]
fn checked(draft: &Draft, erased: Erased, seed: u32) -> Level {
    let scenario = draft.to_json_without(erased);
    let level = generate(&scenario.to_string(), &options(seed, true)).unwrap();
    if let Err(fault) = draft.check_without(erased, &level) {
        panic!("{fault}\nseed {seed}, scenario {scenario}\n{:#?}", level.diagnostics);
    }
    level
}

fn hallways(level: &Level) -> usize {
    codes(&level.diagnostics).into_iter().filter(|&code| code == Code::HallwayAdded).count()
}

fn without_hallways(scenario: &Value) -> Level {
    generate(&scenario.to_string(), &options(0, false)).unwrap()
}

/// A hub and its neighbours, with no sides.
fn star(mut hub: Value, leaf: &Value, count: usize) -> Value {
    hub["connections"] = (0..count).map(id).collect();
    let mut rooms = json!({ "hub": hub });
    for room in 0..count {
        rooms[id(room)] = leaf.clone();
        rooms[id(room)]["connections"] = json!(["hub"]);
    }
    let types = json!({ "closet": { "width": 5, "height": 6 }, "ward": { "width": 20, "height": 18 } });
    json!({ "startRoom": "hub", "roomTypes": types, "rooms": rooms })
}

#[test]
fn a_loop_with_no_sides_closes_on_the_grid() {
    let level = level(json!({
        "a": { "connections": ["b", "c"] }, "b": { "connections": ["a", "c"] }, "c": { "connections": ["a", "b"] },
    }));
    assert_eq!((codes(&level.diagnostics), level.doors.len(), position(&level, "a")), (vec![], 6, (0, 0)));
    for room in &level.rooms {
        assert!(Rect::of(room).is_on_grid());
    }
    for door in &level.doors {
        let room = level.rooms.iter().find(|room| room.id == door.room_id).unwrap();
        assert!(room.connections[door.direction].as_ref().unwrap().contains(&door.connected_room));
    }
}

#[test]
fn a_side_that_one_room_writes_holds_for_both() {
    let level = level(json!({
        "a": { "connections": { "west": "b", "any": "c" } },
        "b": { "connections": ["a"] },
        "c": { "connections": ["a"], "doors": [{ "connectedRoom": "a", "direction": "north" }] },
    }));
    assert_eq!(codes(&level.diagnostics), []);
    assert_eq!(["b", "c"].map(|to| door(&level.doors, "a", to).direction), [Side::West, Side::South]);
}

#[test]
fn a_connection_with_no_side_may_carry_a_lock() {
    let level = level(json!({
        "a": { "connections": [{ "room": "b", "lockType": "pin" }] }, "b": { "connections": ["a"] },
    }));
    assert!(door(&level.doors, "a", "b").locked);
    assert_eq!(place(&level.rooms).doors, level.doors);
}

#[test]
fn a_fault_in_a_plain_list_is_reported_at_its_place() {
    let level = level(json!({
        "a": { "connections": ["hall", "hal", "hall", "a"] }, "hall": { "connections": { "any": ["b"] } }, "b": {},
    }));
    for (code, path) in [
        (Code::UnknownRoom, "/rooms/a/connections/1"),
        (Code::DuplicateLink, "/rooms/a/connections/0"),
        (Code::SelfLink, "/rooms/a/connections/3"),
        (Code::OneWayLink, "/rooms/a/connections/0"),
    ] {
        assert_eq!(finding(&level.diagnostics, code).path.as_deref(), Some(path));
    }
    assert_eq!(level.doors.len(), 4);
}

#[test]
fn a_door_goes_only_on_a_wall_that_has_a_slot() {
    let mut scenario = star(json!({ "type": "cell" }), &json!({}), 1);
    let slots = json!({ "north": [], "south": [], "east": [], "west": [4] });
    scenario["roomTypes"]["cell"] = json!({ "width": 10, "height": 10, "doorSlots": slots });
    let level = level_of(&scenario);
    assert_eq!((codes(&level.diagnostics), points(&level.doors, "hub")), (vec![], vec![(32, 128)]));

    scenario["roomTypes"]["cell"]["doorSlots"]["west"] = json!([]);
    assert_says(finding(&level_of(&scenario).diagnostics, Code::NoLayout), &["doorSlots", "any wall"]);
}

#[test]
fn a_room_keeps_its_first_type_unless_another_fits_better() {
    for (leaves, chosen) in [(2, "closet"), (7, "ward")] {
        let level = level_of(&star(json!({ "type": ["closet", "ward"] }), &json!({}), leaves));
        assert_eq!((codes(&level.diagnostics), level.rooms[0].room_type.as_deref()), (vec![], Some(chosen)));
        assert_eq!(level.rooms[0].dimensions.width_px, if chosen == "ward" { 640.0 } else { 160.0 });
    }
}

#[test]
fn a_type_is_chosen_to_suit_written_sides() {
    let mut scenario = star(json!({ "type": ["closet", "ward"] }), &json!({}), 3);
    scenario["rooms"]["hub"]["connections"] = json!({ "north": ["r0", "r1", "r2"] });
    let level = without_hallways(&scenario);
    assert_eq!((level.ok, level.rooms[0].room_type.as_deref()), (true, Some("ward")));
}

#[test]
fn a_type_is_chosen_that_has_a_slot_on_the_written_side() {
    let mut scenario = star(json!({ "type": ["cell", "ward"] }), &json!({}), 1);
    scenario["roomTypes"]["cell"] = json!({ "width": 10, "height": 10, "doorSlots": { "north": [] } });
    scenario["rooms"]["hub"]["connections"] = json!({ "north": "r0" });
    let level = level_of(&scenario);
    assert_eq!((codes(&level.diagnostics), level.rooms[0].room_type.as_deref()), (vec![], Some("ward")));
}

#[test]
fn an_unknown_type_in_a_list_is_passed_over_with_a_warning() {
    let level = level_of(&star(json!({ "type": ["clost", "ward"] }), &json!({}), 1));
    let warning = finding(&level.diagnostics, Code::UnknownType);
    assert_says(warning, &["closet"]);
    assert_eq!(warning.path.as_deref(), Some("/rooms/hub/type/0"));
    assert_eq!(level.rooms[0].room_type.as_deref(), Some("ward"));
}

#[test]
fn a_hub_with_too_many_neighbours_gets_hallways_or_an_error() {
    let scenario = star(json!({ "type": "closet" }), &json!({}), 12);
    let level = level_of(&scenario);
    assert!(level.ok && hallways(&level) > 0 && !codes(&level.diagnostics).contains(&Code::HallwaysCross));
    assert!(!without_hallways(&scenario).ok);
}

#[test]
fn pins_that_do_not_touch_are_proved_to_need_a_hallway() {
    let scenario = star(json!({ "position": { "x": 0, "y": 0 } }), &json!({ "position": { "x": 960, "y": 0 } }), 1);
    assert_eq!(level_of(&scenario).doors[0].direction, Side::East);
    assert_eq!(finding(&without_hallways(&scenario).diagnostics, Code::NoLayout).rooms, ["hub", "r0"]);
}

#[test]
fn the_builder_leaves_sides_and_types_open_too() {
    let built = Scenario::new("a").with_room("a", ScenarioRoom::of_types(&["x", "y"]));
    let built = built.with_sideless_connection("a", "b").with_connection("a", Side::East, "c");
    let written = level(json!({
        "a": { "type": ["x", "y"], "connections": { "any": "b", "east": "c" } },
        "b": { "connections": ["a"] },
        "c": { "connections": { "west": "a" } },
    }));
    assert_eq!(built.generate(&Default::default()).unwrap(), written);
}

#[test]
fn the_order_in_which_rooms_are_written_decides_nothing() {
    let draft = FloorPlan::grow(&mut Dice::new(1), 12, Sizes::Grid).draft;
    let (scenario, mut reversed) = (draft.to_json_without(ALL), draft.to_json_without(ALL));
    reversed["rooms"] = Value::Object(scenario["rooms"].as_object().unwrap().clone().into_iter().rev().collect());
    assert_eq!(level_of(&scenario), level_of(&reversed));
}

#[test]
fn a_small_floor_plan_is_found_again_without_its_sides() {
    for seed in 0..40 {
        let level = checked(&FloorPlan::grow(&mut Dice::new(seed), 10, Sizes::Grid).draft, ALL, seed);
        assert_eq!(codes(&level.diagnostics), [], "seed {seed}");
    }
}

#[test]
fn a_tree_needs_far_fewer_hallways_without_its_sides() {
    let (mut with, mut without) = (0, 0);
    for seed in 0..20 {
        let draft = careless_tree(&mut Dice::new(seed), 20, Sizes::Grid);
        let level = checked(&draft, ALL, seed);
        assert!(!codes(&level.diagnostics).contains(&Code::HallwaysCross), "seed {seed}");
        (with, without) = (with + hallways(&Trial::solved(&draft, seed).level), without + hallways(&level));
    }
    assert!(8 * without <= with, "{without} hallways without sides, and {with} with them");
}

#[test]
fn the_sides_chosen_for_a_tree_make_no_hallways_cross() {
    for seed in 0..30 {
        let level = checked(&careless_tree(&mut Dice::new(seed), 30, Sizes::Grid), &|_, _| true, 0);
        assert!(!codes(&level.diagnostics).contains(&Code::HallwaysCross), "seed {seed}");
    }
}

#[test]
fn written_sides_pins_and_locks_hold_among_those_that_are_chosen() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let sizes = dice.pick(&[Sizes::Grid, Sizes::Any]);
        let draft = match seed % 3 {
            0 => FloorPlan::grow(dice, 12, sizes).with_pins(dice).draft,
            1 => resized_plan(dice, 12, sizes),
            _ => careless_tree(dice, 12, sizes),
        };
        checked(&with_locks(draft, dice), &|room, to| !(room + to * to + seed as usize).is_multiple_of(4), seed);
    }
}

#[test]
fn door_slots_and_chosen_slots_hold_on_whichever_wall_is_chosen() {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed);
        checked(&FloorPlan::grow(dice, 8, Sizes::Any).with_slots(dice).draft, ALL, seed);
    }
}

#[test]
fn sides_are_chosen_that_leave_space_for_chosen_slots() {
    let leaf = |width, height, hub: &str| sized(width, height, json!([hub]));
    let mut rooms = json!({
        "flat": sized(10, 6, json!(["thin", "a", "b", "c"])), "thin": sized(5, 10, json!(["flat", "d", "e", "f"])),
        "a": leaf(20, 10, "flat"), "b": leaf(15, 10, "flat"), "c": leaf(15, 6, "flat"),
        "d": leaf(5, 14, "thin"), "e": leaf(5, 10, "thin"), "f": leaf(10, 10, "thin"),
    });
    // Only the north or south wall of "flat" has a slot 6, and only the east or west wall of "thin" has a slot 4.
    rooms["flat"]["doors"] = json!([{ "connectedRoom": "thin", "slot": 6 }, { "connectedRoom": "a", "slot": 6 }]);
    rooms["thin"]["doors"] = json!([{ "connectedRoom": "flat", "slot": 4 }]);
    let scenario = scenario(rooms);
    for seed in 0..10 {
        let level = generate(&scenario.to_string(), &options(seed, true)).unwrap();
        assert!(level.ok, "seed {seed}: {:#?}", level.diagnostics);
    }
}

#[test]
fn slots_that_no_sides_were_found_for_are_not_called_a_proof() {
    let doors = Vec::from_iter((0..5).map(|room| json!({ "connectedRoom": id(room), "slot": 2 })));
    let level = level_of(&star(json!({ "type": "closet", "doors": doors }), &json!({}), 5));
    let fault = level.diagnostics.iter().find(|found| found.code == Code::OutOfSteps).unwrap();
    assert_eq!(fault.rooms, ["hub"]);
    assert!(fault.message.contains("chosen slots") && !codes(&level.diagnostics).contains(&Code::NoLayout));
}

#[test]
fn any_graph_with_no_sides_gets_a_level() {
    for seed in 0..8 {
        checked(&careless_graph(&mut Dice::new(seed), 14, Sizes::Grid), ALL, seed);
    }
}
