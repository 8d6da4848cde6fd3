//! What `place_doors` says about rooms that are in the wrong place.

use crate::support::{test, *};
use doorwright::{Code, Point, Room, place_doors};

fn pair(side: &str, x: i32, y: i32) -> [Room; 2] {
    [room("a", [0, 0, 320, 256], json!({ side: "b" })), room("b", [x, y, 320, 256], json!({}))]
}

#[test]
fn a_gap_is_measured_and_comes_with_its_fix() {
    let placement = place(&pair("north", 0, -232));
    let miss = finding(&placement.diagnostics, Code::DoorMisaligned);
    let fix = miss.fix.as_ref().unwrap();
    assert_eq!((placement.ok, miss.delta, miss.door), (false, Some(Point { x: 0.0, y: -40.0 }), Some(0)));
    assert_eq!((&*fix.room, fix.position), ("b", Point { x: 0.0, y: -192.0 }));
    assert_says(miss, &["north", "\"a\"", "\"b\"", "-40", "(0, -192)"]);
}

#[test]
fn one_pixel_is_forgiven_and_two_are_not() {
    assert!(place(&pair("north", 1, -191)).ok);
    assert!(!place(&pair("north", 2, -192)).ok);
    assert!(!place(&pair("east", 318, 0)).ok);
}

#[test]
fn the_fix_moves_the_room_that_less_depends_on() {
    let rooms = [
        room("strayed", [7, 300, 320, 256], json!({ "north": "hub" })),
        room("hub", [0, 0, 320, 256], json!({ "east": "annex" })),
        room("annex", [320, 0, 320, 256], json!({})),
    ];
    assert_eq!(finding(&place(&rooms).diagnostics, Code::DoorMisaligned).fix.as_ref().unwrap().room, "strayed");
}

#[test]
fn a_fix_always_cures_and_no_shorter_move_does() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let mut rooms =
            pair(["north", "south", "east", "west"][dice.below(4)], dice.between(-700, 700), dice.between(-700, 700));
        let placement = place(&rooms);
        let (from, to) =
            (rooms[1].position, finding(&placement.diagnostics, Code::DoorMisaligned).fix.clone().unwrap().position);
        let distance = |to: Point| (to.x - from.x).abs() + (to.y - from.y).abs();
        rooms[1].position = to;
        assert!(place(&rooms).ok, "seed {seed}");
        for (x, y) in (-10..=10).flat_map(|x| (-6..=6).map(move |y| (x, y))) {
            rooms[1].position = Point { x: 32.0 * x as f64, y: 32.0 * y as f64 };
            assert!(distance(rooms[1].position) >= distance(to) || !place(&rooms).ok, "seed {seed}");
        }
    }
}

#[test]
fn exactly_the_overlapping_pairs_are_reported() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let mut rect = || {
            [dice.between(-1500, 1500), dice.between(-1500, 1500), 32 * dice.between(5, 20), 32 * dice.between(6, 20)]
        };
        let rects: Vec<_> = (0..25).map(|_| rect()).collect();
        let rooms: Vec<_> =
            rects.iter().enumerate().map(|(id, &rect)| room(&id.to_string(), rect, json!({}))).collect();
        let shared = |a: i32, a_size: i32, b: i32, b_size: i32| (a + a_size).min(b + b_size) - a.max(b) > 1;
        let overlap =
            |a: [i32; 4], b: [i32; 4]| shared(a[0], a[2], b[0], b[2]) && shared(a[1], a[3] - 64, b[1], b[3] - 64);
        let pairs = (0..25).flat_map(|a| (a + 1..25).map(move |b| (a, b)));
        let mut expected: Vec<_> =
            pairs.filter(|&(a, b)| overlap(rects[a], rects[b])).map(|(a, b)| format!("{a} {b}")).collect();
        let mut found: Vec<_> = place(&rooms).diagnostics.iter().map(|found| found.rooms.join(" ")).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "seed {seed}");
    }
}

#[test]
fn an_overlap_has_its_area() {
    let placement = place(&pair("north", 64, -128));
    let area = finding(&placement.diagnostics, Code::RoomsOverlap).area;
    assert_eq!(json!(area), json!({ "x": 64.0, "y": 0.0, "width": 256.0, "height": 64.0 }));
}

#[test]
fn a_heap_of_rooms_names_each_without_listing_every_pair() {
    let rooms: Vec<_> = (0..2000).map(|id| room(&id.to_string(), [0, 0, 320, 256], json!({}))).collect();
    let diagnostics = place(&rooms).diagnostics;
    assert!(diagnostics.len() < 10 * rooms.len());
    assert_eq!(diagnostics.last().unwrap().rooms[1], "1999");
}

#[test]
fn a_size_that_is_not_whole_tiles_is_an_error_and_a_position_that_is_no_number_is_refused() {
    let mut rooms = [room("odd", [0, 0, 330, 100], json!({}))];
    assert_says(finding(&place(&rooms).diagnostics, Code::RoomResized), &["odd", "330 × 100", "10 × 6"]);
    rooms[0].position.x = f64::NAN;
    assert_eq!(codes(&place_doors(&rooms, &Default::default()).unwrap_err().diagnostics), [Code::OverLimit]);
}
