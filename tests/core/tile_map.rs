//! The tiles of a level.

use crate::model::*;
use crate::support::{test, *};
use doorwright::{Code, Point, Terrain, Tile, to_tile_map};

#[test]
fn every_floor_and_door_tile_is_reached_from_the_spawn() {
    for seed in 0..20 {
        let level = Trial::run(&careless_tree(&mut Dice::new(seed), 12, Sizes::Any), &options(seed, true)).level;
        let mut map = to_tile_map(&level).unwrap();
        let tile = |px: f64| px as i32 / 32;
        let mut open = vec![(tile(level.spawn.x - map.origin.x), tile(level.spawn.y - map.origin.y))];
        assert!(map.tiles.contains(&(Terrain::Door as u8)));
        while let Some((x, y)) = open.pop() {
            if map.get(Tile { x, y }).is_walkable() {
                map.set(Tile { x, y }, Terrain::Solid);
                open.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        assert!(map.tiles.iter().all(|tile| [0, 2].contains(tile)), "seed {seed}");
    }
}

#[test]
fn the_origin_is_the_top_left_of_the_rooms_even_if_negative() {
    let level = level(json!({
        "a": sized(5, 6, json!({ "north": "b" })),
        "b": sized(5, 6, json!({ "south": "a", "west": "c" })),
        "c": sized(5, 6, json!({ "east": "b" })),
    }));
    let map = to_tile_map(&level).unwrap();
    assert_eq!((map.origin, map.width, map.height), (Point { x: -160.0, y: -128.0 }, 10, 10));
    assert_eq!(map.tiles[20..30], [2, 1, 1, 1, 3, 3, 1, 1, 1, 2]);
    assert_eq!(map.tiles[90..], [0, 0, 0, 0, 0, 2, 2, 2, 2, 2]);
}

#[test]
fn a_map_may_be_4096_tiles_a_side_and_no_more() {
    let mut level = level(json!({ "a": { "connections": { "east": "b" } }, "b": { "connections": { "west": "a" } } }));
    level.rooms[1].position.x = 4086.0 * 32.0;
    assert_eq!(to_tile_map(&level).unwrap().width, 4096);
    level.rooms[1].position.x += 32.0;
    assert_eq!(codes(&to_tile_map(&level).unwrap_err().diagnostics), [Code::OverLimit]);
}
