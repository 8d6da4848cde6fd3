//! What a map is to be drawn with.

use super::Tileset;
use crate::base::diagnostic::Error;
use crate::base::forms::by_name;
use crate::base::value::Json;
use crate::model::Template;
use serde::{Deserialize, Deserializer, de};

/// Options for `toTiled` and `toLdtk`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct TiledOptions {
    /// Two tiles for whatever has no art. By default `"doorwright"`, with a floor and a wall side by side in `doorwright-tiles.png`.
    pub tileset: Option<Tileset>,
    /// The rooms' art: a dungeon's templates by name, or a level's by room type.
    #[serde(deserialize_with = "by_name")]
    #[cfg_attr(js, tsify(type = "Record<string, WithGameData<Template>>"))]
    pub templates: Vec<(String, Template)>,
    /// The name of the template that is stretched over each of a level's hallways.
    pub hallway: Option<String>,
    /// The terrain with which to paint whatever has no art.
    #[cfg_attr(js, tsify(type = "boolean | { tileset: object | string; wall: string; floor: string }"))]
    pub autotile: Autotile,
}

/// A terrain for walls and one for floor. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Autotile(pub(super) TerrainSource);

#[derive(Clone, Debug, Default)]
pub(super) enum TerrainSource {
    #[default]
    None,
    BuiltIn,
    Own {
        tileset: Json,
        wall: String,
        floor: String,
    },
}

impl Autotile {
    /// The package's own stone walls and flagstones.
    pub fn built_in() -> Autotile {
        Autotile(TerrainSource::BuiltIn)
    }

    /// From the text of a Tiled tileset, and the names of two of its terrains or terrain sets.
    pub fn new(tileset: &str, wall: &str, floor: &str) -> Autotile {
        Autotile(TerrainSource::Own { tileset: tileset.into(), wall: wall.into(), floor: floor.into() })
    }
}

impl<'de> Deserialize<'de> for Autotile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Autotile, D::Error> {
        let mut given = Json::deserialize(deserializer)?;
        match (given.take("tileset"), given.take("wall"), given.take("floor"), given) {
            (.., Json::Null | Json::Bool(false)) => Ok(Autotile::default()),
            (.., Json::Bool(true)) => Ok(Autotile::built_in()),
            (tileset, Json::Text(wall), Json::Text(floor), rest) if !tileset.is_null() && rest.fields().is_empty() => {
                Ok(Autotile(TerrainSource::Own { tileset, wall: wall.into(), floor: floor.into() }))
            }
            _ => Err(de::Error::custom(
                "expected true, or a \"tileset\" with the names of its \"wall\" and its \"floor\"",
            )),
        }
    }
}

impl TiledOptions {
    /// The tileset of `autotile`, or null if it names none. The reader is passed in, as it is of a higher layer.
    pub(crate) fn read_terrain(&self, read: fn(&Json) -> Result<Json, Error>) -> Result<Json, Error> {
        if let TerrainSource::Own { tileset, .. } = &self.autotile.0 { read(tileset) } else { Ok(Json::Null) }
    }

    pub(super) fn has_art(&self) -> bool {
        !self.templates.is_empty() || self.hallway.is_some() || !matches!(self.autotile.0, TerrainSource::None)
    }

    pub(super) fn plain_tileset(&self, tile_size: u32) -> Tileset {
        self.tileset.clone().unwrap_or_else(|| Tileset::plain(tile_size))
    }
}
