//! The JavaScript boundary: convert, call, convert back.

mod art;
mod bulk;
mod console;
mod convert;
mod door_system;
mod world;

use crate::base::limits;
use crate::connect::doors;
use crate::dungeon::{Dungeon, DungeonConfig};
use crate::input::json::{self, Unknown};
use crate::{Code, Diagnostic, Error, GenerateOptions, PlaceOptions, Point, Room, Side, VerifyOptions};
use convert::{options, read, to_js, with_text};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use world::{WorldValue, with_world};

/// Smaller and quicker than the standard one. A game in Rust chooses its own, so only the npm package sets it.
#[cfg(feature = "npm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "WithGameData<Scenario> | string")]
    pub type ScenarioValue;
    #[wasm_bindgen(typescript_type = "GenerateOptions")]
    pub type GenerateOptionsValue;
    #[wasm_bindgen(typescript_type = "readonly WithGameData<RoomInput>[]")]
    pub type RoomsValue;
    #[wasm_bindgen(typescript_type = "PlaceOptions")]
    pub type PlaceOptionsValue;
    #[wasm_bindgen(typescript_type = "Pick<Door, \"direction\" | \"x\" | \"y\">")]
    pub type DoorValue;
    #[wasm_bindgen(typescript_type = "VerifyOptions")]
    pub type VerifyOptionsValue;
    #[wasm_bindgen(typescript_type = "WithGameData<DungeonConfig> | string")]
    pub type ConfigValue;
    #[wasm_bindgen(typescript_type = "readonly (WithGameData<DungeonConfig> | string)[]")]
    pub type ConfigsValue;
    #[wasm_bindgen(typescript_type = "WithGameData<Template>")]
    pub type TemplateValue;
    #[wasm_bindgen(typescript_type = "PlaythroughOptions")]
    pub type PlaythroughOptionsValue;
}

#[wasm_bindgen(typescript_custom_section)]
const INPUT_TYPES: &str = r#"
/** A room of a level. It has the fields that `placeDoors` can do without, and its neighbours are always in lists. */
export interface Room extends RoomInput {
    type: string | null;
    generated: boolean;
    connections: Sides<string[]>;
}

/** The rooms that a scenario's room has on one side. */
export type Neighbours = string | Connection | (string | Connection)[] | null;

/** `T`, with or without fields of the game's own. */
export type WithGameData<T> = T | (T & { [field: string]: unknown });

/** What a function throws when its input is not what it takes at all, or is past a limit. */
export interface InputError extends Error {
    diagnostics: Diagnostic[];
}
"#;

/// Lays out a scenario, given as an object or as JSON text, and places its doors.
#[wasm_bindgen(unchecked_return_type = "Level")]
pub fn generate(scenario: &ScenarioValue, options: Option<GenerateOptionsValue>) -> Result<JsValue, JsValue> {
    // A level is read apart from the other options, as it may be large and have fields of the game's own.
    let from = options.as_deref().map(bulk::from_of).filter(|from| !from.is_undefined());
    let mut options: GenerateOptions = self::options(options.as_deref().map(bulk::without_from).as_ref())?;
    if let Some(from) = from {
        options.from = Some(read(&from, "level in \"from\"").map_err(|mut error| {
            for Diagnostic { path, .. } in &mut error.diagnostics {
                *path = Some(format!("/from{}", path.as_deref().unwrap_or_default()));
            }
            error
        })?);
    }
    let level = with_text(scenario, "scenario", Unknown::Warn, |text| crate::generate(text, &options))?;
    console::log(options.log, &level.diagnostics, &level.doors);
    to_js(&level)
}

/// Places the doors of rooms that are already somewhere, and reports what does not line up. Nothing is moved.
#[wasm_bindgen(js_name = placeDoors, unchecked_return_type = "Placement")]
pub fn place_doors(rooms: &RoomsValue, options: Option<PlaceOptionsValue>) -> Result<JsValue, JsValue> {
    let options: PlaceOptions = self::options(options.as_deref())?;
    let placement = crate::place_doors(&read::<Vec<Room>>(rooms, "list of rooms")?, &options)?;
    console::log(options.log, &placement.diagnostics, &placement.doors);
    to_js(&placement)
}

/// Checks that two door records face each other and meet.
#[wasm_bindgen(js_name = verifyDoorAlignment, unchecked_return_type = "Alignment")]
pub fn verify_door_alignment(
    a: &DoorValue,
    b: &DoorValue,
    options: Option<VerifyOptionsValue>,
) -> Result<JsValue, JsValue> {
    #[derive(Deserialize)]
    struct Placed {
        direction: Side,
        x: f64,
        y: f64,
    }
    let door = |value, what| read(value, what).map(|Placed { direction, x, y }| (direction, Point { x, y }));
    let VerifyOptions { tolerance, tile_size } = self::options(options.as_deref())?;
    let tile_size = limits::check_tile_size(tile_size)?;
    to_js(&doors::verify(door(a, "first door")?, door(b, "second door")?, tolerance, tile_size))
}

/// Carves a dungeon: grown to a number of rooms, or made to a graph of your own.
#[wasm_bindgen(js_name = generateDungeon, unchecked_return_type = "Dungeon")]
pub fn generate_dungeon(config: Option<ConfigValue>) -> Result<JsValue, JsValue> {
    let (config, warnings) = config.as_deref().map(read_config).transpose()?.unwrap_or_default();
    hand_over(crate::generate_dungeon(&config)?, &config, warnings)
}

/// Carves a dungeon for each config, with its spawn under the `stairs` of the one before. The first config's seed decides them all.
#[wasm_bindgen(js_name = generateFloors, unchecked_return_type = "Dungeon[]")]
pub fn generate_floors(configs: &ConfigsValue) -> Result<Vec<JsValue>, JsValue> {
    let not_a_list = || Error::new(Code::InvalidInput, "The floors must be a list of configs.".into());
    let list = configs.dyn_ref::<js_sys::Array>().ok_or_else(not_a_list)?;
    let read = list.iter().take(limits::FLOORS + 1).map(|config| read_config(&config));
    let (configs, warnings): (Vec<_>, Vec<_>) = read.collect::<Result<_, _>>()?;
    let floors = crate::generate_floors(&configs)?.into_iter().zip(&configs).zip(warnings);
    floors.map(|((floor, config), warnings)| hand_over(floor, config, warnings)).collect()
}

fn read_config(value: &JsValue) -> Result<(DungeonConfig, Vec<Diagnostic>), Error> {
    with_text(value, "config", Unknown::WarnAtTop, |text| json::read(text, "config", Unknown::WarnAtTop))
}

fn hand_over(mut dungeon: Dungeon, config: &DungeonConfig, warnings: Vec<Diagnostic>) -> Result<JsValue, JsValue> {
    dungeon.diagnostics.extend(warnings);
    console::log(config.log, &dungeon.diagnostics, &[]);
    let tiles = std::mem::take(&mut dungeon.map.tiles);
    let result = to_js(&dungeon)?;
    bulk::set_tiles(&result, &tiles);
    Ok(result)
}

/// The tiles of a level or a dungeon.
#[wasm_bindgen(js_name = toTileMap, unchecked_return_type = "TileMap")]
pub fn to_tile_map(world: &WorldValue) -> Result<JsValue, JsValue> {
    let mut map = with_world(world, |world| crate::to_tile_map(world))?;
    let tiles = std::mem::take(&mut map.tiles);
    let result = to_js(&map)?;
    bulk::set_tiles(&result, &tiles);
    Ok(result)
}

/// Checks a finished level or dungeon, which may have been edited by hand.
#[wasm_bindgen(unchecked_return_type = "Validation")]
pub fn validate(world: &WorldValue) -> Result<JsValue, JsValue> {
    to_js(&with_world(world, |world| crate::validate(world))?)
}

/// Where a template can have doors, and what is wrong with it, tile by tile.
#[wasm_bindgen(js_name = checkTemplate, unchecked_return_type = "TemplateCheck")]
pub fn check_template(template: &TemplateValue) -> Result<JsValue, JsValue> {
    to_js(&crate::check_template(&read(template, "template")?)?)
}

/// Plays a level or a dungeon in every way that matters, and gives a route to its goal, any trap, and each room's stage.
#[wasm_bindgen(unchecked_return_type = "Playthrough")]
pub fn playthrough(world: &WorldValue, options: Option<PlaythroughOptionsValue>) -> Result<JsValue, JsValue> {
    let options = self::options(options.as_deref())?;
    to_js(&with_world(world, |world| crate::playthrough(world, &options))?)
}
