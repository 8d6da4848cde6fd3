//! A map's tilesets, embedded, with their images' paths counted from the map.

use super::files::{Files, joined};
use super::refusal;
use crate::base::diagnostic::Error;
use crate::base::limits;
use crate::base::value::Json;
use crate::model::drawn::{id_count, is_collection};
use tiny_sort::stable::sort_by_key;

/// The fields that say what a tileset is, as against where it was saved and by what.
const FIELDS: &str = "name class image imagewidth imageheight tilewidth tileheight margin spacing columns tilecount \
    transparentcolor objectalignment tilerendersize fillmode tileoffset transformations properties";

#[derive(Default)]
pub(super) struct Tilesets {
    /// In order of their first global ids.
    pub list: Vec<Json>,
    /// The file of each, if it has one.
    sources: Vec<String>,
}

impl Tilesets {
    pub fn read(written: Json, files: Files) -> Result<Tilesets, Error> {
        let (mut tilesets, mut written) = (Tilesets::default(), written.into_items());
        sort_by_key(&mut written, |tileset| tileset["firstgid"].id());
        for tileset in written {
            let (first_gid, source) = (tileset["firstgid"].id(), joined("", tileset["source"].text()));
            tilesets.add(tileset, source, first_gid, files)?;
        }
        Ok(tilesets)
    }

    /// The first global id of the tileset in a file, which is added if only an object template uses it.
    pub fn first_gid_of(&mut self, source: String, files: Files) -> Result<u32, Error> {
        if let Some(at) = self.sources.iter().position(|known| *known == source) {
            return Ok(self.list[at]["firstgid"].id());
        }
        let next = self.list.last().map_or(1, |last| last["firstgid"].id().saturating_add(id_count(last)));
        self.add(Json::Null, source, next, files).map(|()| next)
    }

    fn add(&mut self, embedded: Json, source: String, first_gid: u32, files: Files) -> Result<(), Error> {
        limits::check_count(self.list.len() + 1, limits::TILESETS, "tilesets")?;
        let tileset = if source.is_empty() { embedded } else { files.read(&source)? };
        if !source.is_empty() && (tileset["tilewidth"].is_null() || !tileset["layers"].is_null()) {
            return Err(refusal(format!("The file \"{source}\" is not a Tiled tileset.")));
        }
        self.list.push(plain(tileset, &source).with("firstgid", first_gid));
        self.sources.push(source);
        Ok(())
    }
}

/// The same for a tileset however it was saved, with all that Phaser needs spelt out. `file` is where it was.
pub(super) fn plain(mut written: Json, file: &str) -> Json {
    let mut tileset = Json::EMPTY.with("name", "").with_all("margin spacing", 0).with_fields_of(&written, FIELDS);
    let place_image = |holder: &mut Json| {
        let image = holder.take("image");
        if !image.text().is_empty() {
            holder.set("image", joined(file, image.text()));
        }
    };
    place_image(&mut tileset);
    let mut tiles = written.take("tiles").into_items();
    tiles.iter_mut().for_each(place_image);
    sort_by_key(&mut tiles, |tile| tile["id"].id());
    for (name, list) in [("tiles", tiles), ("wangsets", written.take("wangsets").into_items())] {
        if !list.is_empty() {
            tileset.set(name, list);
        }
    }
    // Early versions of Tiled left these to be worked out.
    if !is_collection(&tileset) && tileset["columns"].id().min(tileset["tilecount"].id()) == 0 {
        let [margin, spacing] = ["margin", "spacing"].map(|name| tileset[name].or(0.0));
        let fit =
            |image, tile| ((tileset[image].or(0.0) - margin + spacing) / (tileset[tile].or(1.0) + spacing)) as u32;
        let (columns, rows) = (fit("imagewidth", "tilewidth"), fit("imageheight", "tileheight"));
        let count = columns.saturating_mul(rows).max(tileset["tilecount"].id());
        tileset = tileset.with("columns", columns).with("tilecount", count);
    }
    tileset
}

/// What a plain tileset says about one tile.
pub(super) fn tile(tileset: &Json, id: u32) -> &Json {
    let tiles = tileset["tiles"].items();
    tiles.binary_search_by_key(&id, |tile| tile["id"].id()).map_or(&Json::Null, |at| &tiles[at])
}
