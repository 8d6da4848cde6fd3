//! The layers of a map while it is being stitched.

use super::COLLISION;
use super::cutout::{Cutout, Footing};
use super::order::are_one;
use super::pieces::PlacedArt;
use crate::base::diagnostic::Error;
use crate::base::geometry::{Rect, Side, Tile};
use crate::base::limits;
use crate::base::value::Json;
use crate::model::drawn::is_collection;
use crate::model::{Terrain, TileMap};
use crate::output::tiled::{Cells, TiledLayer};
use rustc_hash::FxHashSet;

pub(super) struct Canvas<'a> {
    pub tiles: &'a TileMap,
    layers: Vec<TiledLayer>,
    /// For each layer, its tiles. A layer of objects has none.
    gids: Vec<Vec<u32>>,
    /// For each tile: whether any art shows there, and 1 if it blocks.
    pub is_painted: Vec<bool>,
    pub blocks: Vec<u8>,
    objects: u32,
}

impl<'a> Canvas<'a> {
    pub fn new(tiles: &'a TileMap, layers: Vec<TiledLayer>) -> Result<Canvas<'a>, Error> {
        let (area, tile_layers) = (tiles.tiles.len(), layers.iter().filter(|layer| layer.data.is_some()).count());
        limits::check_count(area.saturating_mul(tile_layers), limits::STITCHED_CELLS, "cells in its layers")?;
        let gids = layers.iter().map(|layer| vec![0; if layer.data.is_some() { area } else { 0 }]).collect();
        let blocks = tiles.tiles.iter().map(|&tile| u8::from(tile == Terrain::Wall as u8)).collect();
        Ok(Canvas { tiles, layers, gids, is_painted: vec![false; area], blocks, objects: 0 })
    }

    /// `lanes` are the tiles of a level's floor that must be left clear.
    pub fn stamp(&mut self, piece: &PlacedArt, cutout: &Cutout, lanes: &FxHashSet<Tile>) -> Result<(), Error> {
        let is_walkable = |tile| self.tiles.get(tile).is_walkable();
        let floor = piece.room.map_or(piece.rect, |room| room.floor);
        let own_floor =
            Rect::of(piece.source(floor.min)).union(Rect::of(piece.source(floor.max - Tile { x: 1, y: 1 })));
        for tile in piece.rect.intersection(self.tiles.bounds()).unwrap_or_default().tiles() {
            let (source, to) = (piece.source(tile), (tile.y * self.tiles.width + tile.x) as usize);
            let is_wall = cutout.footing(source) == Footing::Wall;
            // A level's room has its top row over the floor of the room to its north. Over a doorway, that floor shows.
            let is_top = piece.room.is_some_and(|room| room.outline.strip(Side::North).contains(tile));
            let is_open = match piece.room {
                None => is_wall && is_walkable(tile),
                Some(_) if is_top => is_walkable(tile + Side::South.step()),
                Some(_) if floor.contains(tile) => is_wall && lanes.contains(&tile),
                Some(room) => room.outline.contains(tile) && is_walkable(tile),
            };
            if !is_open {
                self.cover(to, cutout, cutout.index(source));
                self.blocks[to] |=
                    u8::from(is_wall && piece.room.is_some() && piece.is_furnished() && floor.contains(tile));
            } else if !(is_top && self.is_painted[to]) {
                self.open(to, cutout, cutout.floor_near(source, own_floor));
            }
        }
        if piece.is_furnished() { self.place_objects(piece, cutout) } else { Ok(()) }
    }

    /// Draws a tile of a cutout over what is there, which can then show only from below.
    fn cover(&mut self, to: usize, cutout: &Cutout, from: Option<usize>) {
        let Some(from) = from else { return };
        for layer in &cutout.layers {
            let Some(&gid) = layer.gids.get(from).filter(|&&gid| gid != 0) else { continue };
            self.gids[layer.place][to] = gid;
        }
        let shown =
            cutout.layers.iter().filter(|it| it.blank.visible && it.gids.get(from).is_some_and(|&gid| gid != 0));
        let Some(lowest) = shown.clone().map(|layer| layer.place).min() else { return };
        if std::mem::replace(&mut self.is_painted[to], true) {
            for place in (lowest..self.gids.len()).filter(|&place| shown.clone().all(|layer| layer.place != place)) {
                self.gids[place].get_mut(to).into_iter().for_each(|gid| *gid = 0);
            }
        }
    }

    /// Makes a tile a doorway, with the floor of a cutout's tile and nothing that lies on that.
    fn open(&mut self, to: usize, cutout: &Cutout, from: Option<usize>) {
        self.gids.iter_mut().filter_map(|gids| gids.get_mut(to)).for_each(|gid| *gid = 0);
        self.is_painted[to] = false;
        for layer in cutout.layers.iter().filter(|layer| layer.blank.visible) {
            let gid = from.and_then(|from| layer.gids.get(from)).copied().unwrap_or(0);
            if gid != 0 && (layer.is_ground || !self.is_painted[to]) {
                (self.gids[layer.place][to], self.is_painted[to]) = (gid, true);
            }
        }
    }

    fn place_objects(&mut self, piece: &PlacedArt, cutout: &Cutout) -> Result<(), Error> {
        let (before, corner) = (self.objects, self.tiles.frame().tile_size.point(piece.rect.min));
        self.objects += cutout.object_count;
        limits::check_count(self.objects as usize, limits::STITCHED_OBJECTS, "objects")?;
        for layer in &cutout.layers {
            let Some(placed) = &mut self.layers[layer.place].objects else { continue };
            for mut object in layer.objects.iter().cloned() {
                (object.id, object.x, object.y) = (object.id + before, object.x + corner.x, object.y + corner.y);
                for reference in object.properties.iter_mut().filter(|it| it.r#type == "object" && it.value.id() != 0) {
                    reference.value = (reference.value.id() + before).into();
                }
                placed.push(object);
            }
        }
        Ok(())
    }

    /// The place of the tile layer of a name. If the art has none, it is added at `place`.
    pub fn layer_named(&mut self, name: &str, place: usize) -> usize {
        let blank = TiledLayer::of_tiles(name, Cells::Mixed(Vec::new()));
        self.layers.iter().position(|layer| are_one(layer, &blank)).unwrap_or_else(|| {
            self.layers.insert(place, blank);
            self.gids.insert(place, vec![0; self.blocks.len()]);
            place
        })
    }

    pub fn set(&mut self, layer: usize, at: usize, gid: u32) {
        self.gids[layer][at] = gid;
    }

    /// The collision layer is hidden, so any tile will do for it. One of a sheet suits more engines than a lone image.
    pub fn finish(self, tilesets: &[Json]) -> Vec<TiledLayer> {
        let Canvas { mut layers, gids, blocks, .. } = self;
        for (layer, gids) in layers.iter_mut().zip(gids).filter(|(layer, _)| layer.data.is_some()) {
            layer.data = Some(Cells::Mixed(gids));
        }
        let gid = match tilesets.iter().find(|tileset| !is_collection(tileset)) {
            Some(sheet) => sheet["firstgid"].id(),
            None => 1 + tilesets[0]["tiles"].items()[0]["id"].id(),
        };
        layers.push(TiledLayer::of_tiles(COLLISION, Cells::Alike { mask: blocks, gid }));
        layers.last_mut().into_iter().for_each(|collision| collision.visible = false);
        layers
    }
}
