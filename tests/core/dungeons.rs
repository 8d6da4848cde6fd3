//! Dungeons with routed corridors are right by construction.

use crate::support::{test, *};
use doorwright::dungeon::Dungeon;
use doorwright::{Code, Terrain, Tile, generate_dungeon, validate};
use std::collections::BTreeSet;

pub fn carve(config: Value) -> Dungeon {
    generate_dungeon(&serde_json::from_value(config).unwrap()).unwrap()
}

/// Checks that a dungeon is valid, and that each edge has two doors and a corridor that touches no other.
#[track_caller]
pub fn assert_sound(config: Value) -> Dungeon {
    let dungeon = carve(config.clone());
    assert!(dungeon.ok, "{config} {:?}", dungeon.diagnostics);
    assert_eq!(validate(&dungeon).unwrap().diagnostics, [], "{config}");
    for (index, edge) in (0..).zip(&dungeon.edges) {
        let ends = dungeon
            .doors
            .iter()
            .filter(|door| door.edge == Some(index))
            .map(|door| (&door.room_id, &door.connected_room));
        assert_eq!(ends.collect::<Vec<_>>(), [(&edge.from, &edge.to), (&edge.to, &edge.from)], "{config}");
        assert_eq!(dungeon.map.get(edge.at.unwrap()), Terrain::Door, "{config}");
    }
    let rects: Vec<_> =
        dungeon.corridors.iter().flat_map(|one| one.rects.iter().map(|rect| (one.edge, rect))).collect();
    for ((first, a), (second, b)) in rects.iter().flat_map(|a| rects.iter().map(move |b| (a, b))) {
        let touch = a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
        assert!(first == second || !touch, "corridors {first} and {second} meet in {config}");
    }
    dungeon
}

#[test]
fn a_grown_dungeon_has_the_rooms_asked_for_at_any_corridor_width() {
    for seed in 0..60 {
        let dungeon = assert_sound(json!({ "seed": seed, "rooms": 1 + seed / 2, "corridorWidth": 1 + seed % 5 }));
        assert_eq!(dungeon.rooms.len(), 1 + seed / 2);
    }
}

#[test]
fn tiny_and_oblong_bounds_are_filled_or_refused_by_name() {
    let mut filled = 0;
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let (rooms, width, height) = (dice.between(1, 12), dice.between(4, 120), dice.between(4, 40));
        let config = json!({ "seed": seed, "rooms": rooms, "width": width, "height": height, "corridorWidth": 1 + seed % 5, "minRoomSize": dice.between(1, 6) });
        if !codes(&carve(config.clone()).diagnostics).contains(&Code::BoundsTooSmall) {
            let dungeon = assert_sound(config);
            assert_eq!((dungeon.rooms.len() as i32, dungeon.map.width, dungeon.map.height), (rooms, width, height));
            filled += 1;
        }
    }
    assert!((150..290).contains(&filled), "{filled}");
}

#[test]
fn bounds_that_only_just_hold_the_rooms_are_enough() {
    assert_sound(json!({ "seed": 1, "rooms": 12, "width": 41, "height": 30 }));
    assert_eq!(
        codes(&carve(json!({ "seed": 1, "rooms": 12, "width": 40, "height": 30 })).diagnostics),
        [Code::BoundsTooSmall]
    );
}

#[test]
fn walls_are_exactly_the_tiles_round_the_floor_at_any_width_of_map() {
    for width in 40..49 {
        let map = carve(json!({ "rooms": 6, "seed": width, "width": width, "height": 50 })).map;
        for (x, y) in (0..map.height).flat_map(|y| (0..map.width).map(move |x| (x, y))) {
            let is_floor = |n: i32| map.get(Tile { x: x + n % 3 - 1, y: y + n / 3 - 1 }) == Terrain::Floor;
            let is_wall = matches!(map.get(Tile { x, y }), Terrain::Wall | Terrain::Door);
            assert_eq!(is_wall, !is_floor(4) && (0..9).any(is_floor), "({x}, {y}) at a width of {width}");
        }
    }
}

#[test]
fn loops_are_extra_edges_between_new_pairs() {
    for (loops, edges) in [(0.0, 59), (0.15, 68), (0.5, 89)] {
        let dungeon = assert_sound(json!({ "seed": 3, "rooms": 60, "loops": loops }));
        let pairs: BTreeSet<_> = dungeon.edges.iter().map(|edge| BTreeSet::from([&edge.from, &edge.to])).collect();
        assert_eq!(pairs.len(), edges);
    }
}

#[test]
fn a_graph_keeps_its_edges_and_its_given_sizes() {
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let mut rooms: Vec<_> = (0..10).map(|id| json!({ "id": id.to_string() })).collect();
        rooms[4] = json!({ "id": "4", "width": 17, "height": 11 });
        // A tree with two more edges is planar.
        let parents = (1..10).chain([8, 9]).map(|room| (dice.below(room), room));
        let edges: Vec<_> =
            parents.map(|(from, to)| json!({ "from": from.to_string(), "to": to.to_string() })).collect();
        let dungeon =
            assert_sound(json!({ "seed": seed, "rooms": rooms, "edges": edges, "corridorWidth": 1 + seed % 5 }));
        assert_eq!((dungeon.edges.len(), dungeon.rooms[4].width, dungeon.rooms[4].height), (11, 17, 11));
    }
}

#[test]
fn given_positions_are_kept_and_the_other_rooms_go_round_them() {
    for seed in 0..20 {
        let rooms = json!([{ "id": "a", "x": 20, "y": 20 }, { "id": "b", "x": 60, "y": 31 + seed }, { "id": "c" }, { "id": "d" }]);
        let edges = json!([{ "from": "a", "to": "b" }, { "from": "b", "to": "c" }, { "from": "a", "to": "d" }]);
        let dungeon =
            assert_sound(json!({ "seed": seed, "rooms": rooms, "edges": edges, "corridorWidth": 1 + seed % 5 }));
        assert_eq!([0, 1].map(|room| (dungeon.rooms[room].x, dungeon.rooms[room].y)), [(20, 20), (60, 31 + seed)]);
    }
}

#[test]
fn a_door_in_a_shared_wall_has_a_record_in_each_room_and_its_sprite_on_its_tile() {
    let room = |id, x, y| json!({ "id": id, "x": x, "y": y, "width": 7, "height": 7 });
    let edges = json!([{ "from": "a", "to": "e" }, { "from": "a", "to": "s" }]);
    let dungeon = assert_sound(
        json!({ "seed": 0, "rooms": [room("a", 1, 1), room("e", 9, 1), room("s", 1, 9)], "edges": edges }),
    );
    let seen = dungeon.doors.iter().map(|door| (door.id, door.tile.unwrap(), door.sprite.x, door.sprite.y));
    let (east, south) = ((0, Tile { x: 8, y: 4 }, 272.0, 144.0), (1, Tile { x: 4, y: 8 }, 144.0, 256.0));
    assert_eq!(seen.collect::<Vec<_>>(), [east, east, south, south]);
}

#[test]
fn a_random_seed_is_reported_and_the_settings_repeat_the_dungeon() {
    let first = carve(json!({ "rooms": 12 }));
    assert_eq!(carve(json!(first.settings)), first);
    assert_ne!(carve(json!({ "rooms": 12, "seed": first.seed ^ 1 })).rooms, first.rooms);
}

#[test]
fn until_stops_after_a_pass_and_carving_only_adds() {
    let whole = carve(json!({ "seed": 5 }));
    let count = |name: &String, kind: Terrain| {
        carve(json!({ "seed": 5, "until": name })).map.tiles.iter().filter(|&&tile| tile == kind as u8).count()
    };
    let [floors, doors] =
        [Terrain::Floor, Terrain::Door].map(|kind| Vec::from_iter(whole.passes.iter().map(|name| count(name, kind))));
    assert_eq!(
        whole.passes,
        ["place_rooms", "carve_rooms", "carve_corridors", "derive_walls", "door_placer", "place_content"]
    );
    assert!(floors.is_sorted() && floors[0] == 0 && floors[1] < floors[2], "{floors:?}");
    assert_eq!(doors[3..5], [0, whole.doors.len()]);
}
