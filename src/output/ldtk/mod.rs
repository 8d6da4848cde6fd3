//! A map as an LDtk project of one level. It is stitched as for Tiled, and each layer is then rewritten.

mod blanks;
mod entities;
mod tiles;

use super::World;
use super::tiled::{self, COLLISION, TiledLayer, TiledOptions};
use crate::base::diagnostic::{Code, Diagnostic, Error};
use crate::base::limits;
use crate::base::value::Json;
use crate::model::TileMap;
use rustc_hash::FxHashSet;
use serde::Serialize;

/// An LDtk project. As JSON, it is a `.ldtk` file.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct LdtkProject {
    file: Json,
    /// Warnings about the art, and about what LDtk cannot show. They are no part of the file.
    #[serde(skip)]
    pub diagnostics: Vec<Diagnostic>,
}

/// The numbers of the project and its parts. Definitions are numbered after these, and objects by their ids.
const LEVEL_UID: u32 = 1;
const WORLD_UID: u32 = 2;

/// A project while it is being written.
struct ProjectWriter<'a> {
    tiles: &'a TileMap,
    seed: u32,
    last_uid: u32,
    layer_names: FxHashSet<String>,
    /// From the bottom.
    layer_defs: Vec<Json>,
    layers: Vec<Json>,
    entity_defs: Vec<Json>,
    diagnostics: Vec<Diagnostic>,
}

/// `terrain` is the tileset of `options.autotile`.
pub(crate) fn write(world: World, options: &TiledOptions, terrain: Json) -> Result<LdtkProject, Error> {
    let ((mut map, tiles), seed) = (world.map_and_tiles()?, world.seed());
    tiled::drop_drawn_content(&mut map, options);
    let stitched = tiled::assemble(&map, &tiles, tiled::stitch(&map, &tiles, options, terrain, seed)?);
    let is_collision = |layer: &TiledLayer| layer.name == COLLISION;
    let drawn = stitched.layers.iter().filter(|layer| !is_collision(layer)).flat_map(|layer| &layer.data);
    let count = drawn.map(|cells| cells.gids().filter(|&gid| gid != 0).count()).sum();
    limits::check_count(count, limits::LDTK_TILES, "tiles, for LDtk,")?;

    let (layer_names, layer_defs, layers, entity_defs) = Default::default();
    let diagnostics = stitched.diagnostics;
    let mut writer = ProjectWriter {
        tiles: &tiles,
        seed,
        last_uid: WORLD_UID,
        layer_names,
        layer_defs,
        layers,
        entity_defs,
        diagnostics,
    };
    let sheets = tiles::Sheets::new(&stitched.tilesets, &mut writer);
    for layer in &stitched.layers {
        match (&layer.data, &layer.objects) {
            (Some(cells), _) if is_collision(layer) => tiles::add_collision(layer, cells, &mut writer),
            (Some(cells), _) => tiles::add(layer, cells, &sheets, &mut writer),
            (_, objects) => entities::add(layer, objects.as_deref().unwrap_or_default(), &sheets, &mut writer),
        }
    }
    entities::link(&mut writer);
    Ok(writer.finish(sheets.into_defs()))
}

/// A name as LDtk allows it: letters, digits and underscores, and no digit first.
fn identifier(name: &str) -> String {
    let letters = name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' });
    let needs_start = name.chars().next().is_none_or(|first| first.is_ascii_digit());
    needs_start.then_some('_').into_iter().chain(letters).collect()
}

/// The same, with a number after it if it is among `taken`, to which it is added.
fn unique_identifier(name: &str, taken: &mut FxHashSet<String>) -> String {
    let plain = identifier(name);
    let mut names = std::iter::once(plain.clone()).chain((2..).map(|nth: u32| format!("{plain}_{nth}")));
    names.find(|name| taken.insert(name.clone())).unwrap_or_default()
}

impl ProjectWriter<'_> {
    fn uid(&mut self) -> u32 {
        self.last_uid += 1;
        self.last_uid
    }

    /// In the form of a UUID, and the same for one seed. Objects and all else are numbered apart.
    fn iid(&self, number: u32, is_object: bool) -> String {
        format!("{:08x}-000{}-4000-8000-{number:012x}", self.seed, u32::from(is_object))
    }

    fn warn(&mut self, message: String) {
        self.diagnostics.push(Diagnostic::warning(Code::ArtLeftOut, message, &[]));
    }

    /// Adds a layer and its definition, and gives both, for their content.
    fn layer(&mut self, source: &TiledLayer, kind: &str) -> (&mut Json, &mut Json) {
        let (uid, name) = (self.uid(), unique_identifier(&source.name, &mut self.layer_names));
        let [x, y] = ["offsetx", "offsety"].map(|name| source.style[name].or(0.0).round());
        let def = blanks::layer_def().with("identifier", &*name).with_all("__type type", kind).with("uid", uid);
        self.layer_defs.push(def.with("gridSize", self.tiles.tile_size).with("displayOpacity", source.opacity.clone()));
        let layer = blanks::layer().with("__identifier", name).with("__type", kind).with("layerDefUid", uid);
        let layer = layer
            .with("__cWid", self.tiles.width)
            .with("__cHei", self.tiles.height)
            .with("__gridSize", self.tiles.tile_size);
        let layer = layer.with_all("__pxTotalOffsetX pxOffsetX", x).with_all("__pxTotalOffsetY pxOffsetY", y);
        let layer = layer.with("__opacity", source.opacity.clone()).with("visible", source.visible);
        self.layers.push(layer.with("iid", self.iid(uid, false)).with("levelId", LEVEL_UID));
        let at = self.layers.len() - 1;
        (&mut self.layer_defs[at], &mut self.layers[at])
    }

    fn finish(mut self, tilesets: Vec<Json>) -> LdtkProject {
        let TileMap { width, height, tile_size, origin, .. } = *self.tiles;
        let [project, level, world] = [0, LEVEL_UID, WORLD_UID].map(|uid| self.iid(uid, false));
        // LDtk lists the top layer first.
        self.layers.reverse();
        self.layer_defs.reverse();
        let level = blanks::level().with("iid", level).with("uid", LEVEL_UID).with("layerInstances", self.layers);
        let level = level.with("pxWid", width as u32 * tile_size).with("pxHei", height as u32 * tile_size);
        let level = level.with("worldX", origin.x.round()).with("worldY", origin.y.round());
        let defs = blanks::defs()
            .with("layers", self.layer_defs)
            .with("entities", self.entity_defs)
            .with("tilesets", tilesets);
        let file =
            blanks::project().with("iid", project).with("dummyWorldIid", world).with("nextUid", self.last_uid + 1);
        let file = file.with_all("defaultGridSize defaultEntityWidth defaultEntityHeight", tile_size);
        LdtkProject { file: file.with("defs", defs).with("levels", vec![level]), diagnostics: self.diagnostics }
    }
}
