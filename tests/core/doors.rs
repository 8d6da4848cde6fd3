//! Where doors go in rooms that touch.

use crate::support::{test, *};
use doorwright::{Code, PlaceOptions, Room, Rule, VerifyOptions, place_doors, verify_door_alignment};

fn stack(lower: [i32; 4], upper: [i32; 4]) -> [Room; 2] {
    [room("lower", lower, json!({ "north": "upper" })), room("upper", upper, json!({ "south": "lower" }))]
}

/// A hub of this width under three narrow rooms.
fn three_above(width: i32) -> Vec<Room> {
    let above =
        [("a", 0), ("b", 160), ("c", 320)].map(|(id, x)| room(id, [x, -128, 160, 192], json!({ "south": "hub" })));
    [room("hub", [0, 0, width, 256], json!({ "north": ["a", "b", "c"] }))].into_iter().chain(above).collect()
}

#[test]
fn stacked_rooms_share_one_point_and_a_tall_sprite() {
    let placement = place(&stack([0, 0, 320, 256], [0, -192, 320, 256]));
    let sprite = json!({ "key": "door_32", "x": 48.0, "y": 32.0, "width": 32.0, "height": 64.0, "flipX": false, "depth": 32.45 });
    assert!(placement.ok);
    assert_eq!(placement.doors.len(), 2);
    for door in &placement.doors {
        assert_eq!((door.id, door.x, door.y, json!(door.sprite)), (0, 48.0, 32.0, sprite.clone()));
    }
}

#[test]
fn rooms_side_by_side_each_have_a_side_sprite() {
    let rooms =
        [room("w", [0, 0, 320, 256], json!({ "east": "e" })), room("e", [320, 0, 160, 192], json!({ "west": "w" }))];
    let seen =
        place(&rooms).doors.into_iter().map(|d| (d.x, d.y, d.sprite.x, d.sprite.y, d.sprite.height, d.sprite.flip_x));
    assert_eq!(
        seen.collect::<Vec<_>>(),
        [(288.0, 64.0, 304.0, 80.0, 32.0, true), (352.0, 64.0, 336.0, 80.0, 32.0, false)]
    );
}

#[test]
fn a_stack_of_narrow_rooms_zigzags_at_negative_coordinates() {
    let links = |n: i32| json!({ "north": (n < 4).then_some(n + 1), "south": (n > 0).then_some(n - 1) });
    let rooms: Vec<_> = (0..5).map(|n| room(&n.to_string(), [-160, -128 * n, 160, 192], links(n))).collect();
    let doors = place(&rooms).doors;
    let north: Vec<_> =
        (0..4).map(|n| door(&doors, &n.to_string(), &(n + 1).to_string())).map(|d| (d.x, d.y)).collect();
    assert_eq!(north, [(-48.0, 32.0), (-112.0, -96.0), (-48.0, -224.0), (-112.0, -352.0)]);
}

#[test]
fn several_doors_on_a_wall_are_spread_on_whole_tiles() {
    assert_eq!(points(&place(&three_above(448)).doors, "hub"), [(48, 32), (240, 32), (400, 32)]);
}

#[test]
fn a_narrow_room_over_a_wide_one_uses_a_corner_that_both_have() {
    let over = |x| points(&place(&stack([0, 0, 640, 320], [x, -128, 160, 192])).doors, "lower");
    assert_eq!([over(0), over(160), over(320), over(480)], [[(48, 32)], [(272, 32)], [(368, 32)], [(592, 32)]]);
}

#[test]
fn one_hall_under_two_rooms_has_a_door_in_each_corner() {
    let doors = place(&[
        room("hall", [0, 0, 320, 192], json!({ "north": ["left", "right"] })),
        room("left", [-160, -256, 320, 320], json!({ "south": "hall" })),
        room("right", [160, -256, 320, 320], json!({ "south": "hall" })),
    ])
    .doors;
    assert_eq!(points(&doors, "hall"), [(48, 32), (272, 32)]);
    assert_eq!([points(&doors, "left"), points(&doors, "right")], [[(48, 32)], [(272, 32)]]);
}

#[test]
fn the_authors_slot_wins_where_both_rooms_have_it() {
    let with_slot = |slot: i32| {
        let mut rooms = stack([0, 0, 320, 256], [160, -192, 320, 256]);
        rooms[1].doors = serde_json::from_value(json!([{ "connectedRoom": "lower", "slot": slot }])).unwrap();
        let placement = place(&rooms);
        (points(&placement.doors, "lower")[0].0, codes(&placement.diagnostics))
    };
    assert_eq!(with_slot(2), (240, vec![]));
    assert_eq!(with_slot(7), (272, vec![Code::SlotIgnored]));
    assert_eq!(with_slot(i32::MAX), (272, vec![Code::SlotIgnored]));
}

#[test]
fn door_slots_send_a_door_to_the_nearest_that_is_free() {
    let mut rooms = stack([0, 0, 320, 256], [0, -192, 320, 256]);
    rooms[0].door_slots = serde_json::from_value(json!({ "north": [6, 3, 4] })).unwrap();
    rooms[1].door_slots = serde_json::from_value(json!({ "south": [2, 4, 6] })).unwrap();
    assert_eq!(points(&place(&rooms).doors, "upper"), [(144, 32)]);
}

#[test]
fn another_tile_size_scales_everything() {
    let mut options = PlaceOptions::default();
    options.tile_size = 16;
    let doors = place_doors(&stack([0, 0, 160, 128], [0, -96, 160, 128]), &options).unwrap().doors;
    assert_eq!((doors[0].x, doors[0].y, doors[0].sprite.height), (24.0, 16.0, 32.0));
}

#[test]
fn the_per_room_rule_does_not_round_and_reports_the_pairs_that_miss() {
    let mut options = PlaceOptions::default();
    options.rule = Rule::PerRoom;
    let placement = place_doors(&three_above(448), &options).unwrap();
    assert!(placement.ok);
    assert_eq!(points(&placement.doors, "hub"), [(48, 32), (224, 32), (400, 32)]);

    let unequal = place_doors(&stack([0, 0, 320, 256], [160, -128, 160, 192]), &options).unwrap();
    let miss = finding(&unequal.diagnostics, Code::DoorMisaligned);
    assert_eq!((miss.delta.unwrap().x, &miss.fix), (224.0, &None));
}

#[test]
fn verifying_gives_a_zero_delta_on_every_side_and_heeds_the_tolerance() {
    let doors = level(json!({ "a": { "connections": { "north": "n", "south": "s", "east": "e", "west": "w" } }, "n": {}, "s": {}, "e": {}, "w": {} })).doors;
    for other in ["n", "s", "e", "w"] {
        let (ours, mut theirs) = (door(&doors, "a", other), door(&doors, other, "a").clone());
        let check = |theirs: &_| verify_door_alignment(ours, theirs, &VerifyOptions::default()).unwrap();
        assert_eq!((check(&theirs).aligned, check(&theirs).delta), (true, Default::default()));
        theirs.y += 1.0;
        assert!(check(&theirs).aligned);
        theirs.x -= 3.0;
        assert_eq!((check(&theirs).aligned, json!(check(&theirs).delta)), (false, json!({ "x": -3.0, "y": 1.0 })));
        assert!(!check(ours).aligned, "a door does not face itself");
    }
}
