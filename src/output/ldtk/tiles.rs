//! Tilesets, tile layers and the collision grid.

use super::{ProjectWriter, blanks, unique_identifier};
use crate::base::value::Json;
use crate::model::drawn::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, TileIndex};
use crate::output::tiled::{Cells, TiledLayer};
use rustc_hash::FxHashSet;

/// The definition of each of the map's tilesets, or null for one that LDtk cannot have.
pub(super) struct Sheets {
    defs: Vec<Json>,
    index: TileIndex,
}

impl Sheets {
    pub fn new(tilesets: &[Json], writer: &mut ProjectWriter) -> Sheets {
        let mut names = FxHashSet::default();
        let def = |tileset: &Json| {
            let (name, columns) = (tileset["name"].text(), tileset["columns"].id().max(1));
            if tileset["image"].is_null() || tileset["tilewidth"] != tileset["tileheight"] {
                writer.warn(format!(
                    "The tiles of \"{name}\" are not drawn, as LDtk's tilesets are one image of square tiles."
                ));
                return Json::Null;
            }
            let def =
                blanks::tileset_def().with("identifier", unique_identifier(name, &mut names)).with("uid", writer.uid());
            let sizes = [
                ("pxWid", "imagewidth"),
                ("pxHei", "imageheight"),
                ("tileGridSize", "tilewidth"),
                ("padding", "margin"),
                ("spacing", "spacing"),
            ];
            let def = sizes.into_iter().fold(def, |def, (to, from)| def.with(to, tileset[from].id()));
            def.with("relPath", tileset["image"].clone())
                .with("__cWid", columns)
                .with("__cHei", tileset["tilecount"].id().div_ceil(columns))
        };
        Sheets { defs: tilesets.iter().map(def).collect(), index: TileIndex::new(tilesets) }
    }

    /// A tile's tileset, its id there, and its corner in the image.
    pub fn find(&self, gid: u32) -> Option<(&Json, u32, [f64; 2])> {
        let (def, id) = self.index.find(gid).map(|(at, id)| (&self.defs[at], id)).filter(|(def, _)| !def.is_null())?;
        let (columns, step) = (def["__cWid"].id(), def["tileGridSize"].or(0.0) + def["spacing"].or(0.0));
        Some((def, id, [id % columns, id / columns].map(|nth| def["padding"].or(0.0) + f64::from(nth) * step)))
    }

    pub fn into_defs(self) -> Vec<Json> {
        self.defs.into_iter().filter(|def| !def.is_null()).collect()
    }
}

/// An LDtk layer has one tileset, so a layer that uses several becomes as many.
pub(super) fn add(layer: &TiledLayer, cells: &Cells, sheets: &Sheets, writer: &mut ProjectWriter) {
    let (mut by_sheet, mut turned) = (Vec::<(&Json, Vec<Json>)>::new(), 0);
    let (width, tile_size) = (writer.tiles.width as u32, writer.tiles.tile_size);
    for (at, gid) in (0u32..).zip(cells.gids()) {
        let Some((def, id, corner)) = sheets.find(gid) else { continue };
        turned += usize::from(gid & FLIP_DIAGONAL != 0);
        let flips = u32::from(gid & FLIP_X != 0) + 2 * u32::from(gid & FLIP_Y != 0);
        let tile = Json::EMPTY.with("px", vec![at % width * tile_size, at / width * tile_size]).with("src", corner);
        let tile = tile.with("f", flips).with("t", id).with("d", vec![at]).with("a", 1);
        match by_sheet.iter_mut().find(|(known, _)| std::ptr::eq(*known, def)) {
            Some((_, tiles)) => tiles.push(tile),
            None => by_sheet.push((def, vec![tile])),
        }
    }
    if turned > 0 {
        writer.warn(format!(
            "LDtk can flip a tile but not turn it, so {turned} of the layer \"{}\" face the wrong way. Turn off \"rotate\".",
            layer.name
        ));
    }
    for (sheet, tiles) in by_sheet {
        let (def, instance) = writer.layer(layer, "Tiles");
        def.set("tilesetDefUid", sheet["uid"].clone());
        instance.set("__tilesetDefUid", sheet["uid"].clone());
        instance.set("__tilesetRelPath", sheet["relPath"].clone());
        instance.set("gridTiles", tiles);
    }
}

pub(super) fn add_collision(layer: &TiledLayer, cells: &Cells, writer: &mut ProjectWriter) {
    let (def, instance) = writer.layer(layer, "IntGrid");
    let wall = Json::EMPTY.with("value", 1).with("identifier", "wall").with("color", "#E43B44").with("groupUid", 0);
    def.push("intGridValues", wall.with("tile", Json::Null));
    instance.set("intGridCsv", Vec::from_iter(cells.gids().map(|gid| gid.min(1))));
}
