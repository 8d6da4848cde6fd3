//! What a diagnostic says to change has been tried.

use crate::model::*;
use crate::support::{test, *};
use doorwright::{Code, Diagnostic, Level, generate};

fn hallways(level: &Level) -> Vec<&Diagnostic> {
    level.diagnostics.iter().filter(|found| found.code == Code::HallwayAdded).collect()
}

/// Does to the scenario what the warning says, if it says anything.
fn follow(warning: &Diagnostic, mut scenario: Value) -> Option<Value> {
    let (_, advice) = warning.message.split_once("For one direct door, ")?;
    let words: Vec<_> = advice.split([' ', '"', ',', '.']).filter(|word| !word.is_empty()).collect();
    for (room, other) in [(0, 1), (1, 0)].map(|(a, b)| (&warning.rooms[a], &warning.rooms[b])) {
        let side = match words[..] {
            ["change", _, "to", side, "in", id, ..] if id == room => side,
            ["change", ..] => continue,
            _ => "any",
        };
        let walls = scenario["rooms"][room]["connections"].as_object_mut().unwrap();
        walls.values_mut().for_each(|wall| wall.as_array_mut().unwrap().retain(|id| id != other));
        walls.entry(side).or_insert(json!([])).as_array_mut().unwrap().push(json!(other));
    }
    Some(scenario)
}

#[test]
fn the_side_to_change_is_one_that_has_space() {
    // The closet's south wall has no space for a third room.
    let level = level(json!({
        "a": { "connections": { "north": "closet" } },
        "closet": sized(5, 6, json!({ "east": "a", "south": ["b", "c"] })),
        "b": { "connections": { "north": "closet" } },
        "c": { "connections": { "north": "closet" } },
    }));
    assert_says(finding(&level.diagnostics, Code::SidesDisagree), &["change north to west in \"a\""]);
}

#[test]
fn no_change_is_advised_where_none_helps() {
    let level = level(json!({
        "a": { "position": { "x": 0, "y": 0 }, "connections": { "north": "b" } },
        "b": { "position": { "x": 960, "y": -960 }, "connections": { "west": "a" } },
    }));
    assert!(!finding(&level.diagnostics, Code::SidesDisagree).message.contains("For one direct door"));
}

#[test]
fn following_the_advice_removes_the_hallway_and_adds_no_other() {
    let mut followed = 0;
    for seed in 0..100 {
        let scenario = careless_graph(&mut Dice::new(seed), 4 + seed as usize % 5, Sizes::Grid).to_json();
        let level = level_of(&scenario);
        for warning in level.diagnostics.iter().filter(|found| found.code == Code::SidesDisagree) {
            let Some(changed) = follow(warning, scenario.clone()) else { continue };
            let after = level_of(&changed);
            let is_same = |found: &&Diagnostic| warning.rooms.iter().all(|id| found.rooms.contains(id));
            assert!(after.ok && !hallways(&after).iter().any(is_same), "{}\n{scenario}", warning.message);
            assert!(hallways(&after).len() < hallways(&level).len(), "{}\n{scenario}", warning.message);
            followed += 1;
        }
    }
    assert!(followed >= 10, "only {followed} warnings had advice");
}

#[test]
fn door_slots_are_blamed_where_the_sizes_would_fit() {
    let mut scenario = scenario(json!({
        "hub": { "type": "hall", "connections": { "north": ["a", "b"] } },
        "a": { "connections": { "south": "hub" } },
        "b": { "connections": { "south": "hub" } },
    }));
    scenario["roomTypes"] = json!({ "hall": { "width": 20, "height": 10, "doorSlots": { "north": [4, 5] } } });
    let level = generate(&scenario.to_string(), &options(0, false)).unwrap();
    assert_says(finding(&level.diagnostics, Code::NoLayout), &["The sizes would fit", "doorSlots", "\"hub\""]);
}
