//! A map as a Tiled map.
//!
//! The fields are those of Tiled's JSON format, with every one that Phaser reads spelt out, because Phaser has no
//! defaults. A map has no negative coordinates, so everything is moved by the tile map's origin.

mod objects;
mod tileset;

pub use tileset::Tileset;

use crate::base::diagnostic::Error;
use crate::model::{Map, Terrain, TileMap};
use objects::{TiledObject, TiledProperty, Value};
use serde::{Deserialize, Serialize, Serializer};
use tileset::TiledTileset;

/// Options for `toTiled`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct TiledOptions {
    /// By default `"doorwright"`, with a floor and a wall side by side in `doorwright-tiles.png`.
    pub tileset: Option<Tileset>,
}

/// A Tiled map. As JSON, it is a `.tmj` file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct TiledMap {
    r#type: &'static str,
    version: &'static str,
    orientation: &'static str,
    renderorder: &'static str,
    infinite: bool,
    width: i32,
    height: i32,
    tilewidth: u32,
    tileheight: u32,
    nextlayerid: u32,
    nextobjectid: u32,
    properties: Vec<TiledProperty>,
    tilesets: Vec<TiledTileset>,
    pub(crate) layers: Vec<TiledLayer>,
}

/// A tile layer, which has `data`, or an object layer, which has `objects`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub(crate) struct TiledLayer {
    id: u32,
    name: &'static str,
    r#type: &'static str,
    x: u32,
    y: u32,
    width: i32,
    height: i32,
    opacity: u32,
    visible: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(js, tsify(type = "number[]"))]
    pub data: Option<Cells>,
    #[serde(skip_serializing_if = "Option::is_none")]
    objects: Option<Vec<TiledObject>>,
}

/// A layer of one kind of tile, in a quarter of the memory that its list of ids would take.
#[derive(Clone, Debug)]
pub(crate) struct Cells {
    /// Row by row: 1 where the tile is, and 0 elsewhere.
    pub mask: Vec<u8>,
    pub gid: u32,
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.mask.iter().map(|&set| u32::from(set) * self.gid))
    }
}

pub(crate) fn write(map: &Map, tiles: &TileMap, options: &TiledOptions) -> Result<TiledMap, Error> {
    let tileset = options.tileset.clone().unwrap_or_else(|| Tileset::plain(tiles.tile_size));
    let tilesets = vec![tileset.embed(tiles.tile_size)?];
    let mut layers = vec![
        tile_layer("floor", tiles, [Terrain::Floor, Terrain::Door], tileset.floor),
        tile_layer("walls", tiles, [Terrain::Wall; 2], tileset.wall),
    ];
    let mut nextobjectid = 1;
    for (name, mut objects) in objects::layers(map) {
        for object in &mut objects {
            object.enter(nextobjectid, tiles.origin);
            nextobjectid += 1;
        }
        layers.push(TiledLayer { name, r#type: "objectgroup", objects: Some(objects), ..TiledLayer::default() });
    }
    for (id, layer) in (1..).zip(&mut layers) {
        (layer.id, layer.width, layer.height, layer.opacity, layer.visible) = (id, tiles.width, tiles.height, 1, true);
    }
    Ok(TiledMap {
        r#type: "map",
        version: "1.10",
        orientation: "orthogonal",
        renderorder: "right-down",
        infinite: false,
        width: tiles.width,
        height: tiles.height,
        tilewidth: tiles.tile_size,
        tileheight: tiles.tile_size,
        nextlayerid: layers.len() as u32 + 1,
        nextobjectid,
        properties: vec![Value::Float(tiles.origin.x).named("originX"), Value::Float(tiles.origin.y).named("originY")],
        tilesets,
        layers,
    })
}

fn tile_layer(name: &'static str, tiles: &TileMap, terrains: [Terrain; 2], index: u32) -> TiledLayer {
    let [a, b] = terrains.map(|terrain| terrain as u8);
    let mask = tiles.tiles.iter().map(|&tile| u8::from(tile == a || tile == b)).collect();
    let data = Some(Cells { mask, gid: tileset::FIRST_GID + index });
    TiledLayer { name, r#type: "tilelayer", data, ..TiledLayer::default() }
}
