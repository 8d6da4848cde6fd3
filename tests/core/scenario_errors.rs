//! Each mistake in a scenario gets a message that names the cause and the place.

use crate::support::{test, *};
use doorwright::{Code, Diagnostic, generate};

#[track_caller]
fn assert_finds(rooms: Value, code: Code, path: &str, words: &[&str]) {
    let level = level(rooms);
    let found = finding(&level.diagnostics, code);
    assert_eq!(found.path.as_deref(), Some(path));
    assert_says(found, words);
}

fn refusal(text: &str) -> Diagnostic {
    generate(text, &Default::default()).unwrap_err().diagnostics.remove(0)
}

fn linking(connections: Value) -> Value {
    json!({ "hall": { "connections": connections }, "cellar": {} })
}

#[test]
fn an_unknown_room_comes_with_the_nearest_spelling() {
    assert_finds(
        linking(json!({ "north": ["cellar", "celler"] })),
        Code::UnknownRoom,
        "/rooms/hall/connections/north/1",
        &["celler", "mean \"cellar\""],
    );
    let start = level_of(&json!({ "startRoom": "Hall", "rooms": { "hall": {} } }));
    assert_says(finding(&start.diagnostics, Code::UnknownRoom), &["start room", "mean \"hall\""]);
}

#[test]
fn an_unknown_side_comes_with_the_nearest_spelling_or_the_choice() {
    assert_finds(
        linking(json!({ "nroth": "cellar" })),
        Code::UnknownSide,
        "/rooms/hall/connections/nroth",
        &["mean \"north\""],
    );
    assert_finds(
        linking(json!({ "left": "cellar" })),
        Code::UnknownSide,
        "/rooms/hall/connections/left",
        &["mean \"west\""],
    );
    assert_finds(
        linking(json!({ "southeast": "cellar" })),
        Code::UnknownSide,
        "/rooms/hall/connections/southeast",
        &["\"west\" or \"any\""],
    );
}

#[test]
fn a_graph_that_is_wrong_is_reported_at_its_place() {
    assert_finds(linking(json!({ "east": "hall" })), Code::SelfLink, "/rooms/hall/connections/east", &["itself"]);
    assert_finds(json!({ "a": {}, "b/c": {} }), Code::UnreachableRoom, "/rooms/b~1c", &["\"a\"", "\"b/c\""]);
    assert_finds(
        linking(json!({ "East": "cellar" })),
        Code::OneWayLink,
        "/rooms/hall/connections/East",
        &["west of \"cellar\""],
    );
    assert_finds(
        linking(json!({ "east": ["cellar", "cellar"] })),
        Code::DuplicateLink,
        "/rooms/hall/connections/east/0",
        &["twice"],
    );
    let disagreeing = json!({ "a": { "connections": { "north": "b" } }, "b": { "connections": { "east": "a" } } });
    assert_finds(disagreeing, Code::SidesDisagree, "/rooms/a/connections/north", &["east to south"]);
    assert_finds(
        json!({ "a": { "doors": [{ "connectedRoom": "b" }] } }),
        Code::UnknownDoor,
        "/rooms/a/doors/0",
        &["\"b\""],
    );
}

#[test]
fn rooms_that_cannot_be_reached_are_drawn_clear_of_the_rest() {
    let level =
        level(json!({ "a": {}, "b": { "connections": { "west": "c" } }, "c": { "connections": { "east": "b" } } }));
    assert_eq!((level.ok, codes(&level.diagnostics)), (false, vec![Code::UnreachableRoom]));
    assert_eq!(level.diagnostics[0].rooms, ["b", "c"]);
}

#[test]
fn what_is_changed_or_ignored_is_a_warning() {
    assert_finds(json!({ "a": sized(3, 4, json!({})) }), Code::RoomResized, "/rooms/a/dimensions", &["3 × 4", "5 × 6"]);
    assert_finds(
        json!({ "a": { "position": { "x": 50, "y": -15 } } }),
        Code::PinRounded,
        "/rooms/a/position",
        &["(64, 0)"],
    );
    assert_finds(
        json!({ "a": { "conections": {} } }),
        Code::MisspeltField,
        "/rooms/a/conections",
        &["\"connections\""],
    );
    let types = json!({ "hall": { "width": 10, "height": 6, "doorSlots": { "north": [0, 4] } } });
    let rooms = json!({ "a": { "type": "hall", "dimensions": { "width": 9, "height": 9 }, "connections": { "east": "b" } }, "b": { "type": "hal", "connections": { "west": "a" } } });
    let level = level_of(&json!({ "roomTypes": types, "rooms": rooms }));
    assert_eq!(
        codes(&level.diagnostics),
        [Code::SizesDisagree, Code::SlotIgnored, Code::UnknownType, Code::NoStartRoom]
    );
    assert_eq!((level.ok, level.rooms[0].dimensions.height_px), (true, 192.0));
}

#[test]
fn a_room_id_that_is_used_twice_is_an_error() {
    let level = generate(r#"{ "startRoom": "a", "rooms": { "a": {}, "a": {} } }"#, &Default::default()).unwrap();
    assert_eq!((level.ok, level.rooms.len(), level.diagnostics[0].code), (false, 2, Code::DuplicateRoom));
}

#[test]
fn broken_text_is_refused_with_its_line_and_column() {
    for (text, line, column, cause) in [
        ("{\r\n  \"rooms\": {\r\n    \"a\": {}\r\n    \"b\": {}", 4, 5, "a comma"),
        ("{ \"rooms\": { \"é\": {", 1, 20, "the end of the text"),
        ("{\n \"startRoom\": <%= start %> }", 2, 15, "template"),
        ("{ “rooms”: {} }", 1, 3, "curly"),
        ("```json\n{}\n```", 1, 1, "Markdown"),
        ("{ rooms: {} }", 1, 3, "without quotation marks"),
        ("{ \"rooms\": { \"a\": {} } } }", 1, 26, "the end of the text"),
        ("{ \"rooms\": { \"a\": { \"locked\": \"maybe\" } } }", 1, 31, "/rooms/a/locked: expected true or false"),
        ("{ \"rooms\": {\n\"a\": { \"position\": { \"x\": 1 } } } }", 2, 20, "/rooms/a/position: \"y\" is missing"),
        ("[]", 1, 1, "expected an object, but found a list"),
        ("", 1, 1, "the end of the text"),
    ] {
        let refusal = refusal(text);
        assert_eq!((refusal.line, refusal.column), (Some(line), Some(column)), "{refusal:?}");
        assert_says(&refusal, &[cause]);
    }
}

#[test]
fn input_past_a_limit_or_from_a_later_version_is_refused() {
    let many: Vec<_> = (0..=100_000).map(|id| format!("\"{id}\":{{}}")).collect();
    for (text, cause) in [
        (format!("{{\"rooms\":{{{}}}}}", many.join(",")), "100000"),
        (format!("{{\"story\":{}", "[".repeat(100_000)), "128 levels"),
        (scenario(json!({ "a": sized(1001, 10, json!({})) })).to_string(), "1000 a side"),
        (scenario(json!({ "a": { "position": { "x": 1e300, "y": 0 } } })).to_string(), "from the origin"),
        (json!({ "tileSize": 0, "rooms": { "a": {} } }).to_string(), "tileSize"),
        (json!({ "formatVersion": 2, "rooms": { "a": {} } }).to_string(), "Upgrade"),
        (json!({ "rooms": {} }).to_string(), "no rooms"),
    ] {
        assert_says(&refusal(&text), &[cause]);
    }
}

#[test]
fn an_id_with_stray_spaces_or_wide_letters_comes_with_the_room_that_was_meant() {
    for id in [" cellar  ", "cellar\u{A0}", "ｃｅｌｌａｒ", "\u{200B}Cellar\u{3000}"] {
        let path = "/rooms/hall/connections/north";
        assert_finds(linking(json!({ "north": id })), Code::UnknownRoom, path, &["mean \"cellar\""]);
    }
}

#[test]
fn nan_and_infinity_are_named() {
    for number in ["NaN", "Infinity", "-Infinity"] {
        let found = refusal(&format!("{{ \"tileSize\": {number} }}"));
        assert_says(&found, &["NaN or Infinity"]);
        assert_eq!(found.column, Some(15));
    }
}
