//! Keeps what is to be drawn of a drawing, as a template's [art](crate::model::drawn).

use super::drawing::DrawnMap;
use super::ground::Letters;
use super::{left_out, objects, tilesets};
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::Tile;
use crate::base::value::Json;
use crate::model::drawn::{ART_VERSION, is_collection};
use rustc_hash::FxHashSet;

pub(super) fn keep(drawing: &mut DrawnMap, ground: &Letters, found: &mut Vec<Diagnostic>) -> Json {
    let mut used = vec![FxHashSet::default(); drawing.tilesets.len()];
    let layers = layers(drawing, ground, &mut used, found);
    let tilesets = std::mem::take(&mut drawing.tilesets).into_iter().zip(used).filter(|(_, used)| !used.is_empty());
    let tilesets: Vec<_> = tilesets.map(|(tileset, used)| trimmed(tileset, used)).collect();
    for tileset in tilesets.iter().filter(|tileset| tileset["image"].is_null() && !is_collection(tileset)) {
        let name = tileset["name"].text();
        found.push(left_out(format!("The tileset \"{name}\" has no image, so its tiles will not show. Give it one.")));
    }
    let (Tile { x, y }, room, bounds) = (drawing.room.min - drawing.bounds.min, drawing.room, drawing.bounds);
    Json::EMPTY
        .with("formatVersion", ART_VERSION)
        .with("width", bounds.width())
        .with("height", bounds.height())
        .with("tilewidth", drawing.tile[0])
        .with("tileheight", drawing.tile[1])
        .with("room", Json::EMPTY.with("x", x).with("y", y).with("width", room.width()).with("height", room.height()))
        .with("tilesets", tilesets)
        .with("layers", layers)
}

/// Notes in `used` the ids that are drawn of each tileset.
fn layers(drawing: &DrawnMap, ground: &Letters, used: &mut [FxHashSet<u32>], found: &mut Vec<Diagnostic>) -> Vec<Json> {
    let (bounds, mut layers) = (drawing.bounds, Vec::new());
    for layer in drawing.layers.iter().filter(|layer| !layer.holds_marks()) {
        let mut strays = 0;
        let mut is_known = |gid| {
            let known = drawing.index.find(gid).map(|(at, id)| used[at].insert(id)).is_some();
            strays += usize::from(!known);
            known
        };
        let (name, kind) = (layer.style["name"].text(), layer.style["type"].text());
        if kind == "tilelayer" {
            let mut data = vec![0; (bounds.width() * bounds.height()) as usize];
            layer.each_cell(&mut |tile, gid| data[drawing.at(tile)] = if is_known(gid) { gid } else { 0 });
            // A doorway that is not used must look like wall.
            ground.gaps.iter().for_each(|&(gap, flank)| data[drawing.at(gap)] = data[drawing.at(flank)]);
            let mut style = layer.style.clone();
            style.take("decorative");
            layers.push(style.with("data", data));
        } else if kind == "objectgroup" {
            let drawn = layer.objects.iter().filter(|object| !objects::is_mark(object, layer, drawing));
            let drawn = drawn.filter(|object| object["gid"].is_null() || is_known(object["gid"].id()));
            let moved = |object: &Json| {
                let from_corner = |name, tiles: i32, px: f64| object[name].or(0.0) - f64::from(tiles) * px;
                let x = from_corner("x", bounds.min.x, drawing.tile[0]);
                object.clone().with("x", x).with("y", from_corner("y", bounds.min.y, drawing.tile[1]))
            };
            layers.push(layer.style.clone().with("objects", drawn.map(moved).collect::<Vec<_>>()));
        }
        if strays > 0 {
            found.push(left_out(format!(
                "The layer \"{name}\" has tiles that no tileset has, {strays} in all. They are not drawn. Add their tileset."
            )));
        }
    }
    layers
}

/// A collection keeps only the images that are drawn, since a game has to load each one.
fn trimmed(mut tileset: Json, mut used: FxHashSet<u32>) -> Json {
    if !is_collection(&tileset) {
        return tileset;
    }
    let frames = used.iter().flat_map(|&id| tilesets::tile(&tileset, id)["animation"].items());
    let frames: Vec<_> = frames.map(|frame| frame["tileid"].id()).collect();
    used.extend(frames);
    let mut tiles = tileset.take("tiles").into_items();
    tiles.retain(|tile| used.contains(&tile["id"].id()));
    tileset.take("wangsets");
    tileset.with("tilecount", tiles.len() as u32).with("tiles", tiles)
}
