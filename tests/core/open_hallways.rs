//! An open hallway is one passage, with doors only at its ends, and plays as one with doors does.

use crate::model::*;
use crate::support::{test, *};
use doorwright::runtime::DoorSystem;
use doorwright::{Code, GenerateOptions, Level, Point, Terrain, generate, playthrough, to_tile_map, validate};

/// Each level as it is with doors between the pieces of its hallways, and as it is without.
fn pairs(has_locks: bool) -> Vec<[Level; 2]> {
    let pair = |seed: u32| {
        let dice = &mut Dice::new(seed);
        let draft = careless_graph(dice, 5 + seed as usize % 8, Sizes::Any);
        let draft = if has_locks { with_locks(draft, dice) } else { draft };
        [false, true].map(|open| Trial::run(&draft, &options(seed, true).with_open_hallways(open)).level)
    };
    let pairs: Vec<_> = (0..16).map(pair).collect();
    assert!(pairs.iter().filter(|[closed, open]| open.doors.len() < closed.doors.len()).count() > 8);
    pairs
}

#[test]
fn the_doors_between_pieces_become_floor_and_the_rest_stay() {
    for [closed, open] in pairs(false) {
        let is_piece = |id: &str| closed.rooms.iter().any(|room| room.id == id && room.generated);
        let (inner, ends): (Vec<_>, Vec<_>) =
            closed.doors.iter().cloned().partition(|door| is_piece(&door.room_id) && is_piece(&door.connected_room));
        assert_eq!(open.doors, ends);
        assert_eq!(place(&open.rooms).doors, ends);
        assert_eq!(open.rooms.iter().map(|room| room.openings.len()).sum::<usize>(), inner.len());
        assert_eq!(validate(&open).unwrap().diagnostics, []);

        let (tiles, system) = (to_tile_map(&open).unwrap(), DoorSystem::new(&open, &Default::default()).unwrap());
        for door in inner {
            let foot = Point { x: door.sprite.x, y: door.sprite.y + door.sprite.height / 2.0 - 1.0 };
            assert_eq!(tiles.get(tiles.tile_at(foot)), Terrain::Floor);
            assert!(system.is_passable(foot).unwrap() && system.region_at(foot).unwrap().is_some());
            assert!(system.state(door.id).is_err());
        }
    }
}

#[test]
fn every_lock_stays_and_the_level_plays_the_same() {
    for [closed, open] in pairs(true) {
        let locked = |level: &Level| level.doors.iter().filter(|door| door.locked).cloned().collect::<Vec<_>>();
        assert_eq!(locked(&open), locked(&closed));
        assert_eq!(open.ok, closed.ok);
        let [before, after] = [&closed, &open].map(|level| playthrough(level, &Default::default()).unwrap());
        assert_eq!(before.stages, after.stages);
    }
}

#[test]
fn an_opening_survives_storage_and_is_checked() {
    let rooms = json!({
        "a": { "position": { "x": 0, "y": 0 }, "connections": { "north": "b" } },
        "b": { "position": { "x": 960, "y": -960 }, "connections": { "west": "a" } },
    });
    let options: GenerateOptions = serde_json::from_value(json!({ "hallways": "open" })).unwrap();
    let level = generate(&scenario(rooms).to_string(), &options).unwrap();
    let mut stored: Level = serde_json::from_value(serde_json::to_value(&level).unwrap()).unwrap();
    assert_eq!(stored, level);
    stored.rooms[2].openings[0].area.x += 320.0;
    let found = validate(&stored).unwrap().diagnostics;
    assert_says(finding(&found, Code::DoorNotInWall), &["opening", "does not join"]);
    stored.rooms[2].openings[0].area.width = 1e18;
    assert_eq!(codes(&validate(&stored).unwrap_err().diagnostics), [Code::OverLimit]);
}
