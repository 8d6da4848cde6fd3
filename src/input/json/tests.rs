use super::{Unknown, read};
use crate::base::diagnostic::Code;
use crate::base::forms::lenient;
use crate::base::geometry::Tile;
use serde::Deserialize;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Room {
    #[serde(deserialize_with = "lenient")]
    secret: bool,
    #[serde(deserialize_with = "lenient")]
    spots: Vec<Tile>,
    width: i32,
}

/// What is read and the paths of the warnings. `serde_json` must read the same.
fn read_rooms(text: &str) -> (Vec<Room>, Vec<String>) {
    let (rooms, warnings) = read(text, "rooms", Unknown::Warn).unwrap();
    assert_eq!(rooms, serde_json::from_str::<Vec<Room>>(text).unwrap());
    assert!(warnings.iter().all(|warning| warning.code == Code::UnknownField), "{warnings:?}");
    (rooms, warnings.into_iter().filter_map(|warning| warning.path).collect())
}

#[test]
fn a_lenient_field_is_read_if_it_fits_and_null_leaves_it_out() {
    let (rooms, warnings) = read_rooms(r#"[{ "secret": true, "spots": [{ "x": 1, "y": 2 }] }, { "secret": null }]"#);
    assert_eq!(rooms, [Room { secret: true, spots: vec![Tile { x: 1, y: 2 }], width: 0 }, Room::default()]);
    assert!(warnings.is_empty());
}

#[test]
fn a_lenient_field_of_another_shape_gets_one_warning_and_the_rest_is_read() {
    let shapes = [
        r#""a password""#,
        "2.5",
        r#"{ "a": [{}, null] }"#,
        "[null, []]",
        r#"[{ "X": 1 }, 3]"#,
        r#"[{ "x": 1, "y": 2 }, { "x": [[]], "y": {} }]"#,
        r#"[{ "x": 1, "x": { "y": 2 }, "y": 3 }]"#,
    ];
    for shape in shapes {
        let (rooms, warnings) =
            read_rooms(&format!(r#"[{{ "secret": {shape}, "width": 5, "spots": {shape} }}, {{}}]"#));
        assert_eq!(rooms, [Room { width: 5, ..Room::default() }, Room::default()], "{shape}");
        assert_eq!(warnings, ["/0/secret", "/0/spots"], "{shape}");
    }
}

#[test]
fn a_lenient_field_excuses_no_broken_text_no_excess_and_no_wrong_option() {
    for (value, unknown, code) in [
        ("[1 2]", Unknown::Warn, Code::InvalidJson),
        (&"[".repeat(200), Unknown::Warn, Code::OverLimit),
        ("7", Unknown::Refuse, Code::InvalidInput),
    ] {
        let error = read::<Room>(&format!(r#"{{ "spots": {value} }}"#), "room", unknown).unwrap_err();
        assert_eq!(error.diagnostics[0].code, code);
    }
}
