//! The Tiled map as Rust serializes it. JavaScript gets its layer data by another way, which tests/node covers.

use crate::support::test;
use doorwright::{TiledOptions, Tileset, generate, to_tile_map, to_tiled};
use serde_json::json;

#[test]
fn tile_layers_hold_the_ids_of_the_chosen_tiles() {
    let scenario = r#"{ "startRoom": "a", "rooms": { "a": { "connections": { "east": "b" } }, "b": {} } }"#;
    let level = generate(scenario, &Default::default()).unwrap();
    let mut tileset = Tileset::new("own", "own.png", 1024, 1024);
    (tileset.floor, tileset.wall) = (700, 4);
    let mut options = TiledOptions::default();
    options.tileset = Some(tileset);

    let map = json!(to_tiled(&level, &options).unwrap());
    let tiles = to_tile_map(&level).unwrap().tiles;
    for (layer, ids) in [[0, 701, 0, 701], [0, 0, 5, 0]].into_iter().enumerate() {
        let expected: Vec<_> = tiles.iter().map(|&tile| ids[usize::from(tile)]).collect();
        assert_eq!(map["layers"][layer]["data"], json!(expected));
    }
}
