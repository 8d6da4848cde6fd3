//! The positions that a scenario gets when they are valid.

use crate::support::{test, *};

#[test]
fn the_start_room_is_at_the_origin_and_single_neighbours_line_up_with_it() {
    let around = json!({ "north": "n", "south": "s", "east": "e", "west": "w" });
    let level = level(json!({ "a": sized(10, 10, around), "n": {}, "s": {}, "e": sized(5, 6, json!({})), "w": {} }));
    assert!(level.ok);
    assert_eq!(
        ["a", "n", "s", "e", "w"].map(|id| position(&level, id)),
        [(0, 0), (0, -256), (0, 256), (320, 0), (-320, 0)]
    );
    assert_eq!(json!(level.bounds), json!({ "x": -320.0, "y": -256.0, "width": 800.0, "height": 832.0 }));
    assert_eq!((level.spawn.x, level.spawn.y), (176.0, 176.0));
}

#[test]
fn right_edges_line_up_where_the_parity_is_odd() {
    let level = level(
        json!({ "hall": sized(10, 6, json!({ "north": "up", "south": "down" })), "up": sized(5, 6, json!({})), "down": sized(5, 6, json!({})) }),
    );
    assert_eq!([position(&level, "up"), position(&level, "down")], [(0, -128), (160, 128)]);
}

#[test]
fn several_neighbours_are_centred_on_the_wall_in_list_order() {
    let level = level(
        json!({ "hub": sized(10, 10, json!({ "north": ["b", "a"], "east": ["c", "d"] })), "a": sized(5, 6, json!({})), "b": sized(5, 6, json!({})), "c": {}, "d": {} }),
    );
    assert_eq!(["b", "a", "c", "d"].map(|id| position(&level, id)), [(0, -128), (160, -128), (320, -128), (320, 128)]);
}

#[test]
fn a_centred_row_moves_until_its_ends_share_a_unit_with_the_wall() {
    let level = level(
        json!({ "hub": sized(10, 10, json!({ "north": ["small", "wide"] })), "small": sized(5, 6, json!({})), "wide": sized(20, 6, json!({})) }),
    );
    assert_eq!([position(&level, "small"), position(&level, "wide")], [(0, -128), (160, -128)]);
}

#[test]
fn a_pin_sets_the_frame() {
    let level = level(json!({ "a": { "connections": { "east": "b" } }, "b": { "position": { "x": 960, "y": 128 } } }));
    assert_eq!([position(&level, "a"), position(&level, "b")], [(640, 128), (960, 128)]);
}

#[test]
fn placing_a_levels_rooms_again_gives_its_doors() {
    let mut rooms = json!({ "a": sized(20, 10, json!({ "north": ["b", "c"] })), "b": { "locked": true, "requires": ["x", "y"] }, "c": {} });
    rooms["c"]["doors"] = json!([{ "connectedRoom": "a", "slot": 4, "locked": true, "lockType": "pin" }]);
    let level = level(rooms);
    assert_eq!(place(&level.rooms).doors, level.doors);
    assert_eq!(serde_json::from_value::<doorwright::Level>(json!(level)).unwrap(), level);
}
