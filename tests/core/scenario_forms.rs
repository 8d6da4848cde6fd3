//! A scenario means the same however it is written.

use crate::support::{test, *};
use doorwright::{GenerateOptions, RoomType, generate};

const CLEAN: &str = r#"{
"startRoom": "a",
"rooms": {
"a": {"connections": {"north": ["7", "c"]}},
"7": {"connections": {"south": "a"}, "dimensions": {"width": 10, "height": 10}},
"c": {"connections": {"south": "a"}, "locked": true}
}
}"#;

#[test]
fn untidy_text_gives_the_same_level_as_clean_text() {
    let run = |text: &str| generate(text, &Default::default()).unwrap();
    for (from, to) in [
        ("{\n\"start", "\u{FEFF}{\n\"start"),
        ("\n", "\r\n"),
        ("true}\n", "true,}, // the last\n/* of all */"),
        ("north", "NORTH"),
        ("\"south\": \"a\"", "\"South\": [\"a\"], \"east\": null, \"west\": [], \"north\": \"\""),
        ("[\"7\", \"c\"]", "[7, {\"room\": \"c\", \"note\": 1}]"),
        ("connections", "exits"),
        ("\"width\": 10", "\"width\": \"10\""),
        ("\"height\": 10", "\"height\": 10.0"),
        ("true", "\"true\", \"lockType\": null, \"doors\": null, \"story\": [{\"rooms\": 1}]"),
    ] {
        assert!(CLEAN.contains(from));
        assert_eq!(run(&CLEAN.replace(from, to)), run(CLEAN), "{to}");
    }
}

#[test]
fn rooms_may_be_a_list_in_any_order() {
    let clean: Value = serde_json::from_str(CLEAN).unwrap();
    let listed = ["c", "a", "7"].map(|id| {
        let mut room = clean["rooms"][id].clone();
        (room["id"], room["playerStart"]) = (json!(id), json!(id == "a"));
        room
    });
    assert_eq!(level_of(&json!({ "rooms": listed })), level_of(&clean));
}

#[test]
fn the_scenarios_room_types_come_before_the_callers() {
    let mut options = GenerateOptions::default();
    options.room_types = vec![("hall".into(), RoomType::new(20, 6)), ("den".into(), RoomType::new(7, 7))];
    let mut scenario =
        scenario(json!({ "a": { "type": "hall", "connections": { "east": "b" } }, "b": { "type": "den" } }));
    scenario["roomTypes"] = json!({ "hall": { "width": 15, "height": 6 } });
    let level = generate(&scenario.to_string(), &options).unwrap();
    assert_eq!(level.rooms.iter().map(|room| room.dimensions.width_px).collect::<Vec<_>>(), [480.0, 224.0]);
}

#[test]
fn no_slip_of_the_keyboard_causes_a_panic() {
    let slips = ["", "{", "}", "[", "]", ",", ":", "\"", "\\", "null", "-1e99", "é", "/*", "0", "\"a\""];
    let (mut read, mut refused) = (0, 0);
    for seed in 0..3000 {
        let (mut dice, mut text) = (Dice::new(seed), CLEAN.to_owned());
        let at = dice.below(text.len() - 4);
        text.replace_range(at..at + dice.below(4), slips[dice.below(slips.len())]);
        match generate(&text, &Default::default()) {
            Ok(level) => read += usize::from(!level.rooms.is_empty()),
            Err(error) => refused += usize::from(!error.diagnostics[0].message.is_empty()),
        }
    }
    assert!(read > 100 && refused > 100 && read + refused == 3000);
}

#[test]
fn a_scenario_built_as_a_value_gives_the_level_of_its_text() {
    use doorwright::{Scenario, ScenarioRoom, Side};
    let built = Scenario::new("hall")
        .with_room("hall", ScenarioRoom::sized(20, 6).with_key("brass"))
        .with_room("vault", ScenarioRoom::default().locked_by("brass"))
        .with_connection("hall", Side::North, "vault")
        .with_connection("den", Side::South, "hall");
    let mut hall = sized(20, 6, json!({ "north": ["vault", "den"] }));
    hall["objects"] = json!([{ "key_id": "brass" }]);
    let written = level(json!({
        "hall": hall,
        "vault": { "connections": { "south": "hall" }, "locked": true, "requires": "brass" },
        "den": { "connections": { "south": "hall" } },
    }));
    assert_eq!(built.generate(&Default::default()), Ok(written));
}
