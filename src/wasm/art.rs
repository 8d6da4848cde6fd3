//! Drawn rooms in, and maps out. Warnings go to `options.onDiagnostic`, so that results are plain templates and maps.

use super::bulk;
use super::convert::{options, to_js, with_text};
use super::world::{WorldValue, with_world};
use crate::input::json::Unknown;
use crate::output::tiled::Cells;
use crate::{Diagnostic, Error, ReadOptions};
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object | string")]
    pub type FileValue;
    #[wasm_bindgen(typescript_type = "ReadOptions & Reporting")]
    pub type ReadOptionsValue;
    #[wasm_bindgen(typescript_type = "(ReadOptions & Reporting) | number")]
    pub type RoomTypeOptionsValue;
    #[wasm_bindgen(typescript_type = "TiledOptions & Reporting")]
    pub type TiledOptionsValue;
}

#[wasm_bindgen(typescript_custom_section)]
const ART_TYPES: &str = r#"
export interface Reporting {
    /** Called with each warning. */
    onDiagnostic?: (diagnostic: Diagnostic) => void;
}

/** A tileset, as a Tiled map embeds it. A collection has no `image` of its own, but one for each of its `tiles`. */
export interface TiledTileset {
    firstgid: number;
    name: string;
    image: string;
    imagewidth: number;
    imageheight: number;
    tilewidth: number;
    tileheight: number;
    margin: number;
    spacing: number;
    columns: number;
    tilecount: number;
    objectalignment?: string;
    transparentcolor?: string;
    tileoffset?: Point;
    tiles?: ({ id: number; type?: string; image?: string; properties?: TiledProperty[] } & Partial<Rect>)[];
    wangsets?: { name: string; wangtiles: { tileid: number; wangid: number[] }[] }[];
}

/** What a template looks like. The paths of its images are counted from its map. */
export interface TemplateArt {
    formatVersion: number;
    /** The tiles of its rows that were the map in its editor. An offset may have moved some beyond that. */
    room: Rect;
    tilewidth: number;
    tileheight: number;
    tilesets: TiledTileset[];
}

export interface DrawnTemplate extends Template {
    rows: string[];
    tags: string[];
    content: TemplateContent[];
    art: TemplateArt;
}

/** A project in LDtk's own format. */
export interface LdtkProject {
    jsonVersion: string;
    defs: { tilesets: { identifier: string; relPath: string }[] };
    levels: object[];
}
"#;

/// A room that was drawn in Tiled, as a template with its art. The map is TMX or JSON.
#[wasm_bindgen(js_name = templateFromTiled, unchecked_return_type = "DrawnTemplate")]
pub fn template_from_tiled(map: &FileValue, options: Option<ReadOptionsValue>) -> Result<JsValue, JsValue> {
    to_js(&read(map, "map", options.as_deref(), crate::template_from_tiled)?)
}

/// A template for each level of an LDtk project, by name.
#[wasm_bindgen(js_name = templatesFromLdtk, unchecked_return_type = "Record<string, DrawnTemplate>")]
pub fn templates_from_ldtk(project: &FileValue, options: Option<ReadOptionsValue>) -> Result<JsValue, JsValue> {
    let entries = Array::new();
    for (name, template) in read(project, "project", options.as_deref(), crate::templates_from_ldtk)? {
        entries.push(&Array::of2(&name.into(), &to_js(&template)?));
    }
    Object::from_entries(&entries).map(Into::into)
}

/// The size and the slots of a scenario's room that was drawn in Tiled. A number for `options`, as `maps.map` passes, is none.
#[wasm_bindgen(js_name = roomTypeFromTiled, unchecked_return_type = "RoomType")]
pub fn room_type_from_tiled(map: &FileValue, options: Option<RoomTypeOptionsValue>) -> Result<JsValue, JsValue> {
    let options = options.as_deref().filter(|options| options.is_object());
    to_js(&read(map, "map", options, crate::room_type_from_tiled)?)
}

/// A level or a dungeon as a Tiled map, which Phaser also loads. As JSON, it is a `.tmj` file.
#[wasm_bindgen(js_name = toTiled, unchecked_return_type = "TiledMap")]
pub fn to_tiled(world: &WorldValue, options: Option<TiledOptionsValue>) -> Result<JsValue, JsValue> {
    let settings = self::options(options.as_deref())?;
    let mut map = with_world(world, |world| crate::to_tiled(world, &settings))?;
    let cells: Vec<_> = map.layers.iter_mut().map(|layer| layer.data.take()).collect();
    let result = to_js(&map)?;
    for (index, cells) in cells.iter().enumerate() {
        match cells {
            Some(Cells::Alike { mask, gid }) => bulk::fill_layer(&result, index, mask, *gid),
            Some(Cells::Mixed(gids)) => bulk::set_layer(&result, index, gids),
            None => {}
        }
    }
    report(options.as_deref(), &map.diagnostics).map(|()| result)
}

/// A level or a dungeon as an LDtk project of one level. As JSON, it is a `.ldtk` file.
#[wasm_bindgen(js_name = toLdtk, unchecked_return_type = "LdtkProject")]
pub fn to_ldtk(world: &WorldValue, options: Option<TiledOptionsValue>) -> Result<JsValue, JsValue> {
    let settings = self::options(options.as_deref())?;
    let project = with_world(world, |world| crate::to_ldtk(world, &settings))?;
    report(options.as_deref(), &project.diagnostics)?;
    to_js(&project)
}

type FileReader<T> = fn(&str, &ReadOptions) -> Result<(T, Vec<Diagnostic>), Error>;

fn read<T>(file: &JsValue, what: &str, given: Option<&JsValue>, reader: FileReader<T>) -> Result<T, JsValue> {
    let settings = options(given)?;
    let (value, diagnostics) = with_text(file, what, Unknown::Warn, |text| reader(text, &settings))?;
    report(given, &diagnostics).map(|()| value)
}

fn report(options: Option<&JsValue>, diagnostics: &[Diagnostic]) -> Result<(), JsValue> {
    let Some(options) = options.filter(|options| options.is_object()) else { return Ok(()) };
    let Ok(listener) = Reflect::get(options, &"onDiagnostic".into())?.dyn_into::<Function>() else { return Ok(()) };
    diagnostics.iter().try_for_each(|diagnostic| listener.call1(&JsValue::UNDEFINED, &to_js(diagnostic)?).map(drop))
}
