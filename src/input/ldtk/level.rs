//! An LDtk level as a Tiled map.

use super::entities;
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::limits;
use crate::base::value::Json;
use crate::input::tiled::{INT_GRID, left_out};
use crate::model::drawn::{FLIP_X, FLIP_Y, GID_BITS};

/// `cells` counts those of the project's tile layers, which take memory however few tiles they have.
pub(super) fn as_tiled(
    level: &Json,
    defs: &Json,
    cells: &mut usize,
    found: &mut Vec<Diagnostic>,
) -> Result<Json, Error> {
    let instances = level["layerInstances"].items();
    let of_type = |kind| instances.iter().rfind(|layer| layer["__type"].is(kind));
    let base = ["IntGrid", "Tiles", "AutoLayer"].into_iter().find_map(of_type).or(instances.first());
    let grid = base.map_or(16, |layer| layer["__gridSize"].id()).max(1);
    let [width, height] = ["pxWid", "pxHei"].map(|name| level[name].id().div_ceil(grid));
    if width.min(height) == 0 {
        return Err(Error::new(Code::InvalidInput, "The level has no size. Save the project again from LDtk.".into()));
    }
    limits::check_count(width.max(height) as usize, limits::ROOM_SIDE as usize, "tiles on a side")?;
    let tilesets = tilesets(defs)?;
    let mut layers = Vec::new();
    // LDtk lists the top layer first.
    for instance in instances.iter().rev() {
        let name = instance["__identifier"].text();
        let layer = |kind: &str| {
            let layer = Json::EMPTY.with("name", name).with("type", kind).with_fields_of(instance, "visible");
            let fields = [("opacity", "__opacity"), ("offsetx", "__pxTotalOffsetX"), ("offsety", "__pxTotalOffsetY")];
            fields.into_iter().fold(layer, |layer, (to, from)| layer.with(to, instance[from].clone()))
        };
        if instance["__type"].is("Entities") {
            layers.push(layer("objectgroup").with("objects", entities::objects(instance, instances, &tilesets)));
            continue;
        }
        if instance["__gridSize"].id() != grid {
            found
                .push(left_out(format!("The layer \"{name}\" is left out, as its grid is not the level's {grid} px.")));
            continue;
        }
        let has_values = !instance["intGridCsv"].ids().is_empty();
        if has_values {
            let values = layer(INT_GRID).with("data", instance["intGridCsv"].clone());
            layers.push(values.with("walls", wall_values(instance, defs)));
        }
        let first_gid =
            tilesets.iter().find(|it| it["uid"] == instance["__tilesetDefUid"]).map(|it| it["firstgid"].id());
        for data in stacks(instance, first_gid, [width, height], cells, found)? {
            // The values say where the walls are. The tiles that rules paint for them are often shadows on the floor.
            layers.push(layer("tilelayer").with("data", data).with("decorative", has_values));
        }
    }
    if !level["bgRelPath"].is_null() {
        found.push(left_out("The background image is left out. Paint it as tiles.".into()));
    }
    let map = Json::EMPTY.with("width", width).with("height", height).with_all("tilewidth tileheight", grid);
    Ok(map.with("tilesets", tilesets).with("layers", layers).with("properties", entities::properties(level, &|_| 0)))
}

/// Those that have an image. The rest are the editor's own icons.
fn tilesets(defs: &Json) -> Result<Vec<Json>, Error> {
    const FIELDS: [(&str, &str); 10] = [
        ("uid", "uid"),
        ("name", "identifier"),
        ("image", "relPath"),
        ("imagewidth", "pxWid"),
        ("imageheight", "pxHei"),
        ("tilewidth", "tileGridSize"),
        ("tileheight", "tileGridSize"),
        ("margin", "padding"),
        ("spacing", "spacing"),
        ("columns", "__cWid"),
    ];
    let (mut tilesets, mut next) = (Vec::new(), 1u32);
    for def in defs["tilesets"].items().iter().filter(|def| !def["relPath"].is_null()) {
        let count = def["__cWid"].id().saturating_mul(def["__cHei"].id());
        let tileset = FIELDS.into_iter().fold(Json::EMPTY, |tileset, (to, from)| tileset.with(to, def[from].clone()));
        tilesets.push(tileset.with("firstgid", next).with("tilecount", count));
        next = next.saturating_add(count);
    }
    limits::check_count(tilesets.len(), limits::TILESETS, "tilesets")?;
    limits::check_count(next as usize, GID_BITS as usize, "tiles in its tilesets").map(|()| tilesets)
}

/// The values of an IntGrid that are named as walls.
fn wall_values(instance: &Json, defs: &Json) -> Vec<u32> {
    let def = defs["layers"].items().iter().find(|def| def["uid"] == instance["layerDefUid"]);
    let values = def.map_or(&[][..], |def| def["intGridValues"].items()).iter();
    values.filter(|it| it["identifier"].is("wall") || it["identifier"].is("walls")).map(|it| it["value"].id()).collect()
}

/// A layer's tiles as the data of Tiled layers. LDtk can stack tiles in one cell, and each that lies on another goes a layer up.
fn stacks(
    instance: &Json,
    first_gid: Option<u32>,
    [width, height]: [u32; 2],
    cells: &mut usize,
    found: &mut Vec<Diagnostic>,
) -> Result<Vec<Vec<u32>>, Error> {
    let (mut stacks, mut lost) = (Vec::<Vec<u32>>::new(), 0);
    for tile in instance["autoLayerTiles"].items().iter().chain(instance["gridTiles"].items()) {
        let [x, y] = tile["px"].pair().map(|px| (px / instance["__gridSize"].or(1.0)).round());
        let is_inside = (0.0..width.into()).contains(&x) && (0.0..height.into()).contains(&y);
        let Some(first_gid) = first_gid.filter(|_| is_inside) else {
            lost += 1;
            continue;
        };
        let at = (y as u32 * width + x as u32) as usize;
        let depth = stacks.partition_point(|data| data[at] != 0);
        if depth == stacks.len() {
            *cells += (width * height) as usize;
            limits::check_count(*cells, limits::DRAWN_CELLS, "cells in its layers")?;
            stacks.push(vec![0; (width * height) as usize]);
        }
        let flips = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y][tile["f"].id() as usize % 4];
        stacks[depth][at] = first_gid.saturating_add(tile["t"].id()).min(GID_BITS) | flips;
    }
    if lost > 0 {
        let name = instance["__identifier"].text();
        let cause = if first_gid.is_some() { "they lie beyond the level" } else { "their tileset has no image file" };
        found.push(left_out(format!("Tiles of the layer \"{name}\" are left out, {lost} in all, as {cause}.")));
    }
    Ok(stacks)
}
