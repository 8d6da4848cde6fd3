//! A map as a Tiled map.
//!
//! The fields are those of Tiled's JSON format, with every one that Phaser reads spelt out, because Phaser has no
//! defaults. A map has no negative coordinates, so everything is moved by the tile map's origin.

mod layer;
mod objects;
mod options;
mod stitch;
mod tileset;

pub(crate) use layer::{Cells, TiledLayer};
pub(crate) use objects::{TiledObject, TiledProperty};
pub use options::{Autotile, TiledOptions};
pub(super) use stitch::{COLLISION, drop_drawn_content, stitch};
pub use tileset::Tileset;

use super::World;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::geometry::Point;
use crate::base::value::Json;
use crate::model::{Map, Terrain, TileMap};
use objects::Value;
use serde::Serialize;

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
    #[cfg_attr(js, tsify(type = "TiledTileset[]"))]
    pub(crate) tilesets: Vec<Json>,
    pub(crate) layers: Vec<TiledLayer>,
    /// Warnings about the art. They are no part of the file.
    #[serde(skip)]
    pub diagnostics: Vec<Diagnostic>,
}

/// All of a map that depends on its art.
pub(super) struct Picture {
    tilesets: Vec<Json>,
    layers: Vec<TiledLayer>,
    spawn: Point,
    diagnostics: Vec<Diagnostic>,
}

/// `terrain` is the tileset of `options.autotile`.
pub(crate) fn write(world: World, options: &TiledOptions, terrain: Json) -> Result<TiledMap, Error> {
    let (map, tiles) = world.map_and_tiles()?;
    let picture = if options.has_art() {
        stitch(&map, &tiles, options, terrain, world.seed())?
    } else {
        plain(&map, &tiles, options)?
    };
    Ok(assemble(&map, &tiles, picture))
}

fn plain(map: &Map, tiles: &TileMap, options: &TiledOptions) -> Result<Picture, Error> {
    let tileset = options.plain_tileset(tiles.tile_size);
    let tilesets = vec![tileset.embed(tiles.tile_size)?];
    let layers = vec![
        tile_layer("floor", tiles, [Terrain::Floor, Terrain::Door], tileset.floor),
        tile_layer("walls", tiles, [Terrain::Wall; 2], tileset.wall),
    ];
    Ok(Picture { tilesets, layers, spawn: map.spawn, diagnostics: Vec::new() })
}

fn tile_layer(name: &str, tiles: &TileMap, terrains: [Terrain; 2], index: u32) -> TiledLayer {
    let [a, b] = terrains.map(|terrain| terrain as u8);
    let mask = tiles.tiles.iter().map(|&tile| u8::from(tile == a || tile == b)).collect();
    TiledLayer::of_tiles(name, Cells::Alike { mask, gid: tileset::FIRST_GID + index })
}

/// Adds the map's own objects to a picture. They go first in any layer of the art that has the same name as theirs.
pub(super) fn assemble(map: &Map, tiles: &TileMap, picture: Picture) -> TiledMap {
    let Picture { tilesets, mut layers, spawn, diagnostics } = picture;
    let mut nextobjectid = 1 + layers.iter().flat_map(|layer| &layer.objects).map(Vec::len).sum::<usize>() as u32;
    for (name, mut objects) in objects::layers(map, spawn) {
        for object in &mut objects {
            object.enter(nextobjectid, tiles.origin);
            nextobjectid += 1;
        }
        let at = layers.iter().position(|layer| layer.name == name && layer.objects.is_some()).unwrap_or_else(|| {
            layers.push(TiledLayer::of_objects(name));
            layers.len() - 1
        });
        objects.extend(layers[at].objects.take().unwrap_or_default());
        layers[at].objects = Some(objects);
    }
    for (id, layer) in (1..).zip(&mut layers) {
        (layer.id, layer.width, layer.height) = (id, tiles.width, tiles.height);
    }
    TiledMap {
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
        diagnostics,
    }
}
