//! The tilesets of a stitched map, in which equal ones are one.

use super::TiledOptions;
use crate::base::diagnostic::Error;
use crate::base::limits;
use crate::base::value::Json;
use crate::model::drawn::{GID_BITS, id_count, is_collection};

/// Tilesets that agree in these, and about each tile that both describe, draw the same.
const IDENTITY: [&str; 7] = ["name", "image", "margin", "spacing", "tileoffset", "objectalignment", "transparentcolor"];
/// In a collection these only follow from its images.
const GRID: [&str; 4] = ["tilewidth", "tileheight", "columns", "tilecount"];

#[derive(Default)]
pub(super) struct Palette {
    tilesets: Vec<Json>,
}

impl Palette {
    /// Gives the place of each of the art's tilesets.
    pub fn add_all(&mut self, art: &Json) -> Result<Vec<usize>, Error> {
        art["tilesets"].items().iter().map(|tileset| self.add(tileset, true)).collect()
    }

    /// Adds one after the rest are in use, and so leaves their ids as they are. Gives its first global id.
    pub fn append(&mut self, tileset: &Json) -> Result<u32, Error> {
        let at = self.add(tileset, false)?;
        Ok(self.number()?[at])
    }

    fn add(&mut self, tileset: &Json, may_grow: bool) -> Result<usize, Error> {
        let fits = |known: &Json| is_same(known, tileset) && (may_grow || id_count(tileset) <= id_count(known));
        let Some(at) = self.tilesets.iter().position(fits) else {
            self.tilesets.push(tileset.clone());
            return limits::check_count(self.tilesets.len(), limits::TILESETS, "tilesets")
                .map(|()| self.tilesets.len() - 1);
        };
        let known = &mut self.tilesets[at];
        let mut tiles = known.take("tiles").into_items();
        for tile in tileset["tiles"].items() {
            if let Err(place) = place_of(tile, &tiles) {
                tiles.insert(place, tile.clone());
            }
        }
        if is_collection(tileset) {
            known.set("tilecount", tiles.len() as u32);
        }
        if !tiles.is_empty() {
            known.set("tiles", tiles);
        }
        Ok(at)
    }

    /// Gives each its first global id.
    pub fn number(&mut self) -> Result<Vec<u32>, Error> {
        let (mut first_gids, mut next) = (Vec::new(), 1u32);
        for tileset in &mut self.tilesets {
            tileset.set("firstgid", next);
            first_gids.push(next);
            next = next.saturating_add(id_count(tileset).max(1));
        }
        limits::check_count(next as usize, GID_BITS as usize, "tiles in its tilesets").map(|()| first_gids)
    }

    /// There is at least one, for the collision layer to use, and no two have one name, by which engines tell them apart.
    pub fn finish(mut self, options: &TiledOptions, tile_size: u32) -> Result<Vec<Json>, Error> {
        if self.tilesets.is_empty() {
            self.append(&options.plain_tileset(tile_size).embed(tile_size)?)?;
        }
        for at in 1..self.tilesets.len() {
            let (earlier, rest) = self.tilesets.split_at_mut(at);
            if earlier.iter().any(|tileset| tileset["name"] == rest[0]["name"]) {
                let name = format!("{} ({})", rest[0]["name"].text(), at + 1);
                rest[0].set("name", name);
            }
        }
        Ok(self.tilesets)
    }
}

fn place_of(tile: &Json, tiles: &[Json]) -> Result<usize, usize> {
    tiles.binary_search_by_key(&tile["id"].id(), |other| other["id"].id())
}

fn is_same(a: &Json, b: &Json) -> bool {
    let agree = |names: &[&str]| names.iter().all(|&name| a[name] == b[name]);
    let known = a["tiles"].items();
    agree(&IDENTITY)
        && (is_collection(a) && is_collection(b) || agree(&GRID))
        && b["tiles"].items().iter().all(|tile| place_of(tile, known).ok().is_none_or(|at| known[at] == *tile))
}
