//! Each of `validate`'s checks fails on a result that was edited by hand.

use crate::model::*;
use crate::support::{test, *};
use doorwright::dungeon::Dungeon;
use doorwright::{Code, Diagnostic, Level, Point, Rect, Terrain, Tile, World, validate};

fn faults<'a>(world: impl Into<World<'a>>) -> Vec<Diagnostic> {
    let validation = validate(world).unwrap();
    let is_warning = |found: &Diagnostic| [Code::KeyUnreachable, Code::Unfinishable].contains(&found.code);
    assert_eq!(validation.ok, validation.diagnostics.iter().all(is_warning));
    validation.diagnostics
}

fn three_rooms() -> Level {
    level(json!({
        "a": { "connections": { "north": "b", "east": "c" } },
        "b": { "connections": { "south": "a" } },
        "c": { "connections": { "west": "a" } },
    }))
}

fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect { min: Tile { x, y }, max: Tile { x: x + width, y: y + height } }
}

/// Drawn by hand, so that no generator is trusted.
pub fn two_chambers() -> Dungeon {
    let rows = ["################", "#...#......#...#", "#...+......+...#", "#...#......#...#", "################"];
    let tiles: Vec<_> = rows.concat().chars().map(|tile| " .#+".find(tile)).collect();
    let door = |id: u32, x: i32, rooms: [&str; 2], direction: &str| {
        let mut door = json!(three_rooms().doors[0]);
        let fields = json!({
            "id": id, "edge": 0, "roomId": rooms[0], "connectedRoom": rooms[1], "direction": direction, "tile": { "x": x, "y": 2 },
        });
        door.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        door
    };
    let room = |id: &str, x: i32| json!({ "id": id, "x": x, "y": 1, "width": 3, "height": 3 });
    let dungeon = json!({
        "formatVersion": 1, "ok": true, "seed": 0, "content": [], "diagnostics": [],
        "settings": {
            "seed": 0, "rooms": 2, "loops": 0, "corridors": "routed", "corridorWidth": 2,
            "minRoomSize": 3, "maxRoomSize": 3, "tileSize": 32,
        },
        "map": { "width": 16, "height": 5, "tileSize": 32, "origin": { "x": 0, "y": 0 }, "tiles": tiles },
        "rooms": [room("a", 1), room("b", 12)],
        "corridors": [{ "edge": 0, "rects": [rect(5, 1, 6, 3)] }],
        "edges": [{ "from": "a", "to": "b" }],
        "doors": [door(0, 4, ["a", "b"], "east"), door(1, 11, ["b", "a"], "west")],
        "spawn": { "x": 80, "y": 80 },
    });
    serde_json::from_value(dungeon).unwrap()
}

fn level_with(edit: impl FnOnce(&mut Level)) -> Vec<Diagnostic> {
    let mut level = three_rooms();
    edit(&mut level);
    faults(&level)
}

fn dungeon_with(edit: impl FnOnce(&mut Dungeon)) -> Vec<Diagnostic> {
    let mut dungeon = two_chambers();
    edit(&mut dungeon);
    faults(&dungeon)
}

fn painted(tiles: &[(i32, i32)], terrain: Terrain) -> Vec<Diagnostic> {
    dungeon_with(|dungeon| tiles.iter().for_each(|&(x, y)| dungeon.map.set(Tile { x, y }, terrain)))
}

#[test]
fn what_is_sound_has_no_faults() {
    assert_eq!(faults(&two_chambers()), []);
    for seed in 0..30 {
        let dice = &mut Dice::new(seed);
        for draft in [careless_tree(dice, 12, Sizes::Any), careless_graph(dice, 8, Sizes::Any)] {
            let level = Trial::run(&draft, &options(seed, true)).level;
            assert!(!level.ok || faults(&level).is_empty(), "seed {seed}: {:?}", faults(&level));
        }
    }
}

#[test]
fn a_room_that_is_cut_off_is_unreachable() {
    let found = level_with(|level| level.doors.retain(|door| door.room_id != "c" && door.connected_room != "c"));
    assert_eq!((codes(&found), &*found[0].rooms), (vec![Code::UnreachableRoom], &["c".to_owned()][..]));
    assert_eq!(finding(&painted(&[(7, 1), (7, 2), (7, 3)], Terrain::Wall), Code::UnreachableRoom).rooms, ["b"]);
}

#[test]
fn rooms_that_share_a_tile_overlap() {
    let found = level_with(|level| level.rooms[1].position.y += 32.0);
    let overlap = finding(&found, Code::RoomsOverlap);
    assert_eq!(overlap.rooms, ["a", "b"]);
    assert_eq!(json!(overlap.area), json!({ "x": 0.0, "y": 0.0, "width": 320.0, "height": 32.0 }));
    assert_says(finding(&dungeon_with(|dungeon| dungeon.rooms[1].x = 3), Code::RoomsOverlap), &["1 × 3"]);
}

#[test]
fn a_spawn_in_a_wall_or_off_the_map_is_blocked() {
    for spawn in [Point { x: 16.0, y: 80.0 }, Point { x: 1e300, y: -1e300 }] {
        assert_eq!(codes(&level_with(|level| level.spawn = spawn)), [Code::SpawnBlocked]);
        assert_eq!(codes(&dungeon_with(|dungeon| dungeon.spawn = spawn)), [Code::SpawnBlocked]);
    }
}

#[test]
fn a_door_must_be_in_its_wall_with_a_way_through() {
    let cases = [
        (level_with(|level| level.doors[0].sprite.y += 96.0), "not in that wall"),
        (level_with(|level| level.doors[0].sprite.x = 1e300), "no door tile"),
        (level_with(|level| level.doors[0].sprite.x += 96.0), "does not meet"),
        (level_with(|level| level.doors[1].sprite.y += 96.0), "does not meet"),
        (level_with(|level| level.doors.truncate(1)), "does not meet"),
        (painted(&[(4, 2)], Terrain::Wall), "no door tile"),
        (painted(&[(4, 1)], Terrain::Floor), "no wall beside"),
        (painted(&[(5, 2)], Terrain::Wall), "no way through"),
        (painted(&[(2, 2)], Terrain::Door), "(2, 2)"),
        (painted(&[(2, 0)], Terrain::Door), "(2, 0)"),
    ];
    for (found, words) in cases {
        assert_says(finding(&found, Code::DoorNotInWall), &[words]);
    }
}

#[test]
fn a_corridor_that_the_square_cannot_slide_along_is_pinched() {
    assert_eq!(codes(&painted(&[(7, 1)], Terrain::Wall)), [Code::CorridorPinched]);
    assert_eq!(codes(&dungeon_with(|dungeon| dungeon.settings.corridor_width = 4)), [Code::CorridorPinched]);
    let jog = |x| dungeon_with(|dungeon| dungeon.corridors[0].rects = vec![rect(x, 2, 11 - x, 2), rect(5, 1, 3, 2)]);
    assert_eq!(jog(6), []);
    // A square fits over every tile of this one, but cannot get from one half to the other.
    assert_eq!(codes(&jog(7)), [Code::CorridorPinched]);
}

#[test]
fn a_room_under_the_least_size_is_too_small() {
    assert_eq!(
        finding(&level_with(|level| level.rooms[2].dimensions.width_px = 128.0), Code::RoomTooSmall).rooms,
        ["c"]
    );
    assert_eq!(codes(&dungeon_with(|dungeon| dungeon.rooms[1].height = 2)), [Code::RoomTooSmall]);
}

#[test]
fn a_lock_without_its_key_is_a_warning() {
    let lock = |door: &mut doorwright::Door| {
        (door.locked, door.requires) = (true, serde_json::from_value(json!("brass")).unwrap());
    };
    assert_eq!(codes(&level_with(|level| lock(&mut level.doors[0]))), [Code::KeyUnreachable, Code::Unfinishable]);
    assert_eq!(codes(&dungeon_with(|dungeon| lock(&mut dungeon.doors[0]))), [Code::KeyUnreachable, Code::Unfinishable]);
}

#[test]
fn a_heap_of_rooms_gets_a_hundred_reports() {
    let found = dungeon_with(|dungeon| dungeon.rooms.extend(vec![dungeon.rooms[0].clone(); 50_000]));
    assert_eq!(codes(&found), [Code::RoomsOverlap; 100]);
}

#[test]
fn huge_numbers_are_faults() {
    for huge in [i32::MIN, i32::MAX] {
        let found = dungeon_with(|dungeon| {
            (dungeon.rooms[1].x, dungeon.rooms[1].width) = (huge, huge);
            dungeon.doors[0].tile = Some(Tile { x: huge, y: huge });
            dungeon.corridors[0].edge = u32::MAX;
            dungeon.corridors[0].rects = [huge, i32::MAX]
                .map(|x| Rect { min: Tile { x: i32::MIN, y: i32::MIN }, max: Tile { x, y: i32::MAX } })
                .to_vec();
        });
        for code in [Code::UnreachableRoom, Code::RoomTooSmall, Code::DoorNotInWall, Code::CorridorPinched] {
            finding(&found, code);
        }
    }
}

#[test]
fn grown_dungeons_have_no_faults() {
    for seed in 0..40 {
        let config = json!({ "seed": seed, "rooms": 25, "loops": 0.5, "corridorWidth": 1 + seed % 5 });
        let dungeon = doorwright::generate_dungeon(&serde_json::from_value(config).unwrap()).unwrap();
        assert_eq!(faults(&dungeon), [], "seed {seed}");
    }
}
