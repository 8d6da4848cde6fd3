//! What is in a drawn room, and how its doors play and are checked.

use crate::model::{Stamp, cells};
use crate::support::{test, *};
use crate::templates::{chain, fit, with};
use doorwright::dungeon::{Dungeon, DungeonConfig, Rooms};
use doorwright::runtime::{Change, DoorSystem, Unit};
use doorwright::{Code, Point, Terrain, Tile, generate_dungeon, validate};
use std::collections::BTreeSet;

fn cell(dungeon: &Dungeon, x: f64, y: f64) -> (i32, i32) {
    let Tile { x, y } = dungeon.map.tile_at(Point { x, y });
    (x, y)
}

fn turning(rows: &[&str]) -> Value {
    json!({ "room": { "rows": rows, "rotate": true, "mirror": true } })
}

#[test]
fn markers_and_listed_content_turn_with_their_room() {
    let mut templates = turning(&["#++++#", "+c...+", "+..7.+", "+.~..#+#", "+......+", "#++++++#"]);
    templates["room"]["content"] = json!([{ "x": 2, "y": 3, "type": "~", "id": "well" }]);
    let config = json!({ "seed": 1, "rooms": 30, "templates": templates });
    let dungeon = fit(&config);
    for room in &dungeon.rooms {
        let stamp = Stamp::of_room(&config, room);
        let own = dungeon.content.iter().filter(|it| it.room.as_ref() == Some(&room.id));
        let seen = own.map(|it| (it.content_type.as_deref(), it.id.as_deref(), stamp.0[&cell(&dungeon, it.x, it.y)]));
        let expected = [(Some("~"), Some("well"), '~'), (Some("c"), None, 'c'), (Some("7"), None, '7')];
        assert_eq!(Vec::from_iter(seen), expected);
    }
}

#[test]
fn a_drawn_corridors_markers_belong_to_its_edge() {
    let templates = json!({ "hall": { "rows": ["#+#", "#t#", "#.#", "#+#"], "tags": ["corridor"], "rotate": true } });
    let dungeon = fit(&with(chain(3), json!({ "templates": templates, "corridors": "drawn" })));
    let content = dungeon.content.iter().map(|it| (it.content_type.as_deref(), it.edge));
    assert_eq!(Vec::from_iter(content), [(Some("t"), Some(0)), (Some("t"), Some(1))]);
}

#[test]
fn keys_lie_on_the_markers_of_the_main_floor_and_then_on_its_free_tiles() {
    let templates = turning(&["###+++#", "#k#k..+", "###...+", "+.....+", "#+++++#"]);
    for seed in 0..16 {
        let config = with(chain(2), json!({ "seed": seed, "templates": templates }));
        let mut asked: DungeonConfig = serde_json::from_value(config.clone()).unwrap();
        let Rooms::Graph(rooms) = &mut asked.rooms else { panic!("a graph was given") };
        rooms[1].keys = vec!["iron".into(), "gold".into()];
        let dungeon = generate_dungeon(&asked).unwrap();
        let stamp = Stamp::of_room(&config, &dungeon.rooms[1]);
        let places = Vec::from_iter(dungeon.keys.iter().map(|key| cell(&dungeon, key.x.unwrap(), key.y.unwrap())));
        assert_eq!(String::from_iter(places.iter().map(|place| stamp.0[place])), "k.");
        assert!(places.iter().all(|place| stamp.main_floor().contains(place)));
    }
}

#[test]
fn a_rooms_own_content_lies_on_its_true_floor() {
    let ring = ["#+++++#", "+.....+", "+.###.+", "+.# #.+", "+.###.+", "+.....#+#", "+.......+", "#+++++++#"];
    for seed in 0..16 {
        let mut config = with(chain(2), json!({ "seed": seed, "templates": turning(&ring) }));
        config["rooms"][1]["content"] = json!([{}, { "wall": "east", "at": 0 }, { "wall": "north", "at": 1 }]);
        let dungeon = fit(&config);
        let floor = Stamp::of_room(&config, &dungeon.rooms[1]).main_floor();
        assert_eq!(dungeon.content.iter().filter(|it| floor.contains(&cell(&dungeon, it.x, it.y))).count(), 3);
    }
}

/// Two rooms with thick walls, and a door three tiles wide that needs the key in the first.
fn vault(seed: u32) -> Dungeon {
    let rows = ["##+++##", "##+++##", "++...++", "++...++", "++...++", "##+++##", "##+++##"];
    let rooms = json!([{ "id": "hall", "content": [{ "key_id": "iron" }] }, { "id": "vault" }]);
    let edges = json!([{ "from": "hall", "to": "vault", "width": 3, "locked": true, "requires": "iron" }]);
    let walls = ["shared", "separate"][seed as usize % 2];
    fit(&json!({ "seed": seed, "templates": turning(&rows), "rooms": rooms, "edges": edges, "walls": walls }))
}

#[test]
fn a_wide_door_locks_opens_and_breaks_as_one() {
    for dungeon in (0..8).map(vault) {
        let door = &dungeon.doors[0];
        let points = Vec::from_iter(cells(door.rect.unwrap()).map(|(x, y)| dungeon.map.centre(Tile { x, y })));
        let passable =
            |doors: &DoorSystem| BTreeSet::from_iter(points.iter().map(|&at| doors.is_passable(at).unwrap()));
        let fresh = || DoorSystem::new(&dungeon, &Default::default()).unwrap();
        assert!(points.iter().all(|&point| fresh().door_at(point).unwrap() == Some(door.id)));

        let touches =
            |&(x, y): &(i32, i32)| cells(door.rect.unwrap()).any(|it| (it.0 - x).abs() + (it.1 - y).abs() == 1);
        let doorsteps = Vec::from_iter(cells(dungeon.rooms[0].floor()).filter(touches));
        assert_eq!(doorsteps.len(), 3);
        for (x, y) in doorsteps {
            let (mut doors, mut unit) = (fresh(), Unit::new("ally", dungeon.map.centre(Tile { x, y })));
            assert!(doors.update(std::slice::from_ref(&unit)).unwrap().is_empty());
            assert_eq!(passable(&doors), [false].into());
            unit.keys = &["iron"];
            let changes = Vec::from_iter(doors.update(&[unit]).unwrap().iter().map(|event| event.change));
            assert_eq!((changes, passable(&doors)), (vec![Change::Unlocked, Change::Opened], [true].into()));
        }
        let mut doors = fresh();
        doors.damage(door.id, 1e6).unwrap();
        assert_eq!(passable(&doors), [true].into());
    }
}

fn faults(dungeon: &Dungeon, edit: impl FnOnce(&mut Dungeon)) -> Vec<Code> {
    let mut edited = dungeon.clone();
    edit(&mut edited);
    codes(&validate(&edited).unwrap().diagnostics)
}

#[test]
fn validate_finds_any_tile_of_a_wide_door_walled_up_and_any_of_its_flanks_gone() {
    for dungeon in (0..4).map(vault) {
        let rect = dungeon.doors[0].rect.unwrap();
        let mut edits = Vec::from_iter(cells(rect).map(|cell| (cell, Terrain::Wall)));
        let beside = cells(rect).flat_map(|(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        let flanks = beside.filter(|&(x, y)| dungeon.map.get(Tile { x, y }) == Terrain::Wall);
        edits.extend(flanks.map(|cell| (cell, Terrain::Floor)));
        for ((x, y), terrain) in edits {
            let found = faults(&dungeon, |it| it.map.set(Tile { x, y }, terrain));
            assert!(found.contains(&Code::DoorNotInWall), "{terrain:?} at ({x}, {y}): {found:?}");
        }
    }
}

#[test]
fn validate_goes_by_a_rooms_true_floor() {
    let ell = ["#####", "#...#", "#...+", "#...#", "#...#####", "#.......#", "#########"];
    let templates = json!({ "ell": { "rows": ell }, "cell": { "rows": ["####", "+..#", "####"] } });
    let mut config = with(chain(2), json!({ "templates": templates }));
    (config["rooms"][0]["template"], config["rooms"][1]["template"]) = (json!("ell"), json!("cell"));
    // The cell is in the crook of the ell, and under the minimum for a plain room.
    let dungeon = fit(&config);
    assert!(cells(dungeon.rooms[1].floor()).all(|inner| cells(dungeon.rooms[0].floor()).any(|it| it == inner)));

    let wall_up = |it: &mut Dungeon| it.map.set(it.doors[0].tile.unwrap(), Terrain::Wall);
    assert!(faults(&dungeon, wall_up).contains(&Code::UnreachableRoom));
    assert_eq!(faults(&dungeon, |it| it.rooms[1].rects.push(dungeon.rooms[0].rects[0])), [Code::RoomsOverlap]);
    assert_eq!(serde_json::from_value::<Dungeon>(json!(dungeon)).unwrap(), dungeon);
}
