//! A template as it is written down, and the terms of its art.
//!
//! Art is a Tiled map in JSON that has been made plain: finite, with no groups, no other files and no marks, with lists for
//! its tile layers, and with only the tilesets that it uses. `room` is the rectangle of tiles that the map was in its editor.

use crate::base::forms::{lenient, names};
use crate::base::value::Json;
use serde::{Deserialize, Serialize};

/// The version of the format of a template's art.
pub(crate) const ART_VERSION: u32 = 1;

/// The top bits of a tile's global id say how it is flipped. The diagonal flip is done first.
pub(crate) const FLIP_X: u32 = 1 << 31;
pub(crate) const FLIP_Y: u32 = 1 << 30;
pub(crate) const FLIP_DIAGONAL: u32 = 1 << 29;
pub(crate) const GID_BITS: u32 = (1 << 28) - 1;

/// A room of any shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Template {
    /// `#` is wall, `+` is wall that may become a door, a space is outside, and anything else is floor. A letter or a digit
    /// is also content, with itself as its type.
    #[serde(deserialize_with = "names")]
    #[cfg_attr(js, tsify(type = "readonly string[] | string"))]
    #[cfg_attr(test, schemars(with = "serde_json::Value", extend("type" = ["array", "string"], "items" = { "type": "string" })))]
    pub rows: Vec<String>,
    #[serde(deserialize_with = "names")]
    #[cfg_attr(js, tsify(type = "readonly string[] | string"))]
    #[cfg_attr(test, schemars(with = "serde_json::Value", extend("type" = ["array", "string"], "items" = { "type": "string" })))]
    pub tags: Vec<String>,
    /// How often it is picked, however many ways it can be turned. 1 by default.
    #[serde(deserialize_with = "lenient", skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    /// How many times it may be used.
    #[serde(deserialize_with = "lenient", skip_serializing_if = "Option::is_none")]
    pub max: Option<u32>,
    #[serde(deserialize_with = "lenient")]
    pub rotate: bool,
    #[serde(deserialize_with = "lenient")]
    pub mirror: bool,
    #[serde(deserialize_with = "lenient")]
    #[cfg_attr(js, tsify(type = "WithGameData<TemplateContent>[]"))]
    pub content: Vec<TemplateContent>,
    /// What it looks like, if it was read from Tiled or LDtk.
    #[serde(skip_serializing_if = "Json::is_null")]
    #[cfg_attr(js, tsify(type = "TemplateArt"))]
    #[cfg_attr(test, schemars(with = "serde_json::Value"))]
    pub(crate) art: Json,
}

/// Something on a tile of a template, counted from the top left of its rows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TemplateContent {
    pub x: i32,
    pub y: i32,
    #[serde(default, rename = "type", skip_serializing_if = "Option::is_none")]
    pub content_type: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Makes it a key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key_id: Option<String>,
    /// Those of the object or entity that it was read from, by name.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    #[cfg_attr(js, tsify(type = "Record<string, unknown>", optional))]
    #[cfg_attr(test, schemars(with = "serde_json::Value"))]
    pub(crate) properties: Json,
}

/// How many ids a tileset takes. A collection of images may have gaps among them.
pub(crate) fn id_count(tileset: &Json) -> u32 {
    let listed = tileset["tiles"].items().iter().map(|tile| tile["id"].id().saturating_add(1));
    listed.fold(tileset["tilecount"].id(), u32::max)
}

pub(crate) fn is_collection(tileset: &Json) -> bool {
    tileset["image"].is_null() && tileset["tiles"].items().iter().any(|tile| !tile["image"].is_null())
}

/// Finds the tileset of a global id.
pub(crate) struct TileIndex {
    /// Each tileset's first global id and its number of ids, in order.
    ranges: Vec<(u32, u32)>,
}

impl TileIndex {
    pub fn new(tilesets: &[Json]) -> TileIndex {
        TileIndex { ranges: tilesets.iter().map(|tileset| (tileset["firstgid"].id(), id_count(tileset))).collect() }
    }

    /// The tileset's place in the list, and the tile's id in it.
    pub fn find(&self, gid: u32) -> Option<(usize, u32)> {
        let gid = Some(gid & GID_BITS).filter(|&gid| gid != 0)?;
        let at = self.ranges.partition_point(|&(first, _)| first <= gid).checked_sub(1)?;
        let (first, count) = self.ranges[at];
        gid.checked_sub(first).filter(|&id| id < count).map(|id| (at, id))
    }
}

/// Where an object's `x` and `y` are in it, as fractions of its size. `tileset` is that of a tile object.
pub(crate) fn anchor(tileset: Option<&Json>) -> [f64; 2] {
    let Some(tileset) = tileset else { return [0.0; 2] };
    let name = Some(tileset["objectalignment"].text()).filter(|name| !matches!(*name, "" | "unspecified"));
    let name = name.unwrap_or("bottomleft");
    let half_unless = |is_low: bool, is_high: bool| f64::from(1 + i32::from(is_high) - i32::from(is_low)) / 2.0;
    [
        half_unless(name.ends_with("left"), name.ends_with("right")),
        half_unless(name.starts_with("top"), name.starts_with("bottom")),
    ]
}

/// A vector turned clockwise. It is rounded, as the last digits of a sine differ between machines.
pub(crate) fn rotated([x, y]: [f64; 2], degrees: f64) -> [f64; 2] {
    if degrees == 0.0 {
        return [x, y];
    }
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos].map(|px| (px * 1024.0).round() / 1024.0)
}

/// A list as the text of a property, since Tiled has no lists: joined by commas, or as JSON if that could not be read back.
pub(crate) fn list_text(items: &[String]) -> String {
    let is_plain = items.iter().all(|item| !item.contains(',') && !item.starts_with('['));
    if is_plain { items.join(",") } else { serde_json::to_string(items).unwrap_or_default() }
}
