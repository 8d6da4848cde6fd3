//! Corridors from centre to centre.

use crate::support::{test, *};
use doorwright::dungeon::Dungeon;
use doorwright::{Code, Terrain, Tile, generate_dungeon, validate};
use std::collections::BTreeSet;

type At = (i32, i32);

fn carve(mut config: Value) -> Dungeon {
    config["corridors"] = json!("elbow");
    generate_dungeon(&serde_json::from_value(config).unwrap()).unwrap()
}

/// Rooms called "0", "1" and so on, each as x, y, width and height.
fn given(rooms: &[[i32; 4]], edges: Value, corridor_width: i32, seed: u32) -> Dungeon {
    let mut specs = Vec::new();
    for (id, [x, y, width, height]) in rooms.iter().enumerate() {
        specs.push(json!({ "id": id.to_string(), "x": x, "y": y, "width": width, "height": height }));
    }
    carve(json!({ "seed": seed, "rooms": specs, "edges": edges, "corridorWidth": corridor_width, "minRoomSize": 1 }))
}

fn block(x: i32, y: i32, width: i32, height: i32) -> impl Iterator<Item = At> {
    (y..y + height).flat_map(move |y| (x..x + width).map(move |x| (x, y)))
}

fn tiles(Dungeon { map, .. }: &Dungeon, terrain: Terrain) -> Vec<At> {
    block(0, 0, map.width, map.height).filter(|&(x, y)| map.get(Tile { x, y }) == terrain).collect()
}

fn flood(start: At, allowed: impl Fn(At) -> bool) -> BTreeSet<At> {
    let (mut seen, mut todo) = (BTreeSet::new(), vec![start]);
    while let Some((x, y)) = todo.pop() {
        if !seen.contains(&(x, y)) && allowed((x, y)) {
            seen.insert((x, y));
            todo.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    seen
}

/// Every floor tile is reached, no wall is breached, and one square slides over the whole of each network of corridors.
fn assert_sound(dungeon: &Dungeon) {
    let (map, width) = (&dungeon.map, dungeon.settings.corridor_width);
    let case = format!("{:?}", dungeon.settings);
    assert!(dungeon.ok, "{case}: {:?}", dungeon.diagnostics);
    assert_eq!(validate(dungeon).unwrap().diagnostics, [], "{case}");
    let floor = tiles(dungeon, Terrain::Floor);
    let reached = flood(floor[0], |(x, y)| map.get(Tile { x, y }).is_walkable());
    assert!(floor.iter().all(|at| reached.contains(at)), "{case}: cut off");
    assert!(floor.iter().all(|&(x, y)| x.min(y) > 0 && x < map.width - 1 && y < map.height - 1), "{case}: on the rim");

    let mut halls = BTreeSet::from_iter(floor);
    for room in &dungeon.rooms {
        let inside = block(room.x - 1, room.y - 1, room.width + 2, room.height + 2).filter(|at| halls.remove(at));
        assert_eq!(inside.count() as i32, room.width * room.height, "{case}: {} is breached", room.id);
    }
    while let Some(&start) = halls.first() {
        let squares = flood(start, |(x, y)| block(x, y, width, width).all(|at| halls.contains(&at)));
        let swept: BTreeSet<_> = squares.iter().flat_map(|&(x, y)| block(x, y, width, width)).collect();
        assert!(swept == flood(start, |at| halls.contains(&at)), "{case}: pinched near {start:?}");
        halls = &halls - &swept;
    }
}

fn one_edge(elbow: &str) -> Value {
    json!([{ "from": "1", "to": "0", "elbow": elbow }])
}

const THREE: [[i32; 4]; 3] = [[2, 2, 3, 3], [10, 11, 3, 3], [2, 11, 3, 3]];

#[test]
fn a_room_on_the_way_gets_doors_and_counts_as_connected() {
    let dungeon = given(&THREE, one_edge("hv"), 1, 1);
    assert_sound(&dungeon);
    assert_eq!(tiles(&dungeon, Terrain::Door), [(3, 5), (3, 10), (5, 12), (9, 12)]);
}

#[test]
fn a_room_that_no_elbow_passes_through_is_unreachable() {
    let dungeon = given(&THREE, one_edge("vh"), 1, 1);
    assert_eq!(finding(&dungeon.diagnostics, Code::UnreachableRoom).rooms, ["2"]);
}

#[test]
fn the_seed_chooses_an_elbow_that_is_not_given() {
    let doors = |seed| tiles(&given(&THREE[..2], json!([{ "from": "1", "to": "0" }]), 1, seed), Terrain::Door);
    let seen: BTreeSet<_> = (0..16).map(doors).collect();
    assert_eq!(seen, BTreeSet::from([vec![(3, 5), (9, 12)], vec![(5, 3), (11, 10)]]));
}

#[test]
fn a_leg_along_a_wall_takes_the_other_elbow() {
    let edges = json!([{ "from": "1", "to": "0", "elbow": "hv" }, { "from": "2", "to": "0" }]);
    let dungeon = given(&[THREE[0], THREE[1], [2, 13, 3, 3]], edges, 1, 1);
    assert_sound(&dungeon);
    assert_eq!(tiles(&dungeon, Terrain::Door), [(5, 3), (3, 5), (11, 10), (3, 12)]);
}

#[test]
fn rooms_that_share_a_wall_need_only_a_door() {
    let dungeon = given(&[[1, 1, 6, 6], [8, 3, 6, 6]], one_edge("hv"), 3, 1);
    assert_sound(&dungeon);
    assert_eq!((tiles(&dungeon, Terrain::Door), dungeon.corridors.len()), (vec![(7, 6)], 0));
}

#[test]
fn rooms_too_close_for_a_corridor_are_joined_round_the_outside() {
    for width in 1..=5 {
        for gap in 2..width + 2 {
            assert_sound(&given(&[[1, 1, 6, 6], [7 + gap, 1, 6, 6]], one_edge("hv"), width, 1));
        }
    }
}

#[test]
fn a_room_that_is_walled_in_has_no_route() {
    let rooms = [[1, 1, 3, 3], [6, 1, 3, 3], [1, 6, 8, 3]];
    let dungeon = given(&rooms, json!([{ "from": "1", "to": "2" }, { "from": "1", "to": "0" }]), 2, 1);
    let error = finding(&dungeon.diagnostics, Code::NoRoute);
    assert_says(error, &["\"1\"", "\"0\"", "corridorWidth"]);
    assert_eq!(error.path.as_deref(), Some("/edges/1"));
}

#[test]
fn scattered_rooms_are_joined_at_every_width() {
    for seed in 0..100 {
        let (mut dice, width) = (Dice::new(seed), 1 + seed as i32 % 5);
        let (cell, columns) = (14 + width, dice.between(1, 4));
        let mut room = |at: i32| {
            let [x, y, width, height] = [(1, 5), (1, 5), (1, 8), (1, 8)].map(|(low, high)| dice.between(low, high));
            [at % columns * cell + x, at / columns * cell + y, width, height]
        };
        let rooms: Vec<_> = (0..8).map(&mut room).collect();
        let edges = (1..8).map(|at| json!({ "from": at.to_string(), "to": dice.below(at).to_string() })).collect();
        assert_sound(&given(&rooms, edges, width, seed));
    }
}

#[test]
fn grown_rooms_are_joined_at_every_width() {
    for seed in 0..40 {
        let config = json!({ "seed": seed, "rooms": 16, "loops": 0.5, "corridorWidth": 1 + seed % 5 });
        assert_sound(&carve(config));
    }
}

#[test]
fn tiny_and_oblong_bounds_hold_their_corridors() {
    for (rooms, width, height) in [(1, 8, 8), (2, 36, 16), (6, 200, 16), (6, 16, 200), (10, 30, 200)] {
        for seed in 0..10 {
            let config = json!({ "seed": seed, "rooms": rooms, "width": width, "height": height, "corridorWidth": 1 + seed % 5 });
            assert_sound(&carve(config));
        }
    }
}
