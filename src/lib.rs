//! Lays out top-down 2D levels in which every door lines up to the pixel.
//!
//! ```
//! let scenario = r#"{
//!     "startRoom": "lobby",
//!     "rooms": {
//!         "lobby": { "connections": { "north": "lab" } },
//!         "lab": { "connections": { "south": "lobby" } }
//!     }
//! }"#;
//! let level = doorwright::generate(scenario, &Default::default())?;
//! assert!(level.ok);
//! assert_eq!((level.doors[0].x, level.doors[0].y), (48.0, 32.0));
//! # Ok::<(), doorwright::Error>(())
//! ```

mod assemble;
mod content;
mod diagnostic;
mod doors;
pub mod dungeon;
mod export;
mod geometry;
mod groups;
mod json;
mod keys;
mod layout;
mod level;
mod limits;
mod lists;
mod options;
mod plan;
mod random;
mod room;
pub mod runtime;
mod scenario;
mod seed;
mod sort;
mod spatial;
mod tiles;
mod validate;
#[cfg(js)]
mod wasm;
mod words;
mod world;

pub use content::{Content, ContentSpec};
pub use diagnostic::{Code, Diagnostic, Error, Fix, Severity};
pub use doors::Alignment;
pub use export::{TiledMap, TiledOptions, Tileset};
pub use geometry::{Area, Point, Rect, Side, TILE_SIZE, Tile};
pub use level::{Container, Door, Key, Level, Placement, Sprite};
pub use options::{GenerateOptions, PlaceOptions, RoomType, Rule, VerifyOptions};
pub use room::{Dimensions, DoorSetting, Requires, Room, Sides};
pub use seed::Seed;
pub use tiles::{Terrain, TileMap};
pub use validate::Validation;
pub use world::World;

use diagnostic::all_ok;
use dungeon::{Dungeon, DungeonConfig};
use plan::Plan;

/// Lays out a scenario, given as JSON text, and places its doors.
///
/// # Errors
///
/// If the text is no scenario at all, or is past a limit. Any other problem is a diagnostic of the level.
pub fn generate(scenario: &str, options: &GenerateOptions) -> Result<Level, Error> {
    let seed = options.seed.draw()?;
    let mut scenario = scenario::resolve(scenario, &options.room_types)?;
    let mut diagnostics = std::mem::take(&mut scenario.diagnostics);
    let layout = layout::lay_out(scenario.plan(), &scenario.pins, options, seed, &mut diagnostics);
    let bounds = assemble::place_rooms(&mut scenario, layout);
    let doors = doors::place(scenario.plan(), scenario.tile_size, Rule::PerConnection, &mut diagnostics);
    diagnostics.extend(keys::check(&scenario.rooms[0].id, &doors, &scenario.keys));
    Ok(assemble::level(scenario, seed, bounds, doors, diagnostics))
}

/// Places the doors of rooms that are already somewhere, and reports what does not line up. Nothing is moved.
///
/// # Errors
///
/// If the rooms are past a limit.
pub fn place_doors(rooms: &[Room], options: &PlaceOptions) -> Result<Placement, Error> {
    let tile_size = limits::check_tile_size(options.tile_size)?;
    let mut diagnostics = Vec::new();
    let shapes = plan::measure(rooms, tile_size, &mut diagnostics)?;
    let graph = plan::link(rooms, &|room, place| place.path_in_list(room), &mut diagnostics);
    let plan = Plan { rooms, shapes: &shapes, graph: &graph };
    limits::check_repeats(plan.repeated_bytes())?;
    let doors = doors::place(plan, tile_size, options.rule, &mut diagnostics);
    Ok(Placement { ok: all_ok(&diagnostics), doors, diagnostics })
}

/// Checks that two door records face each other and meet.
///
/// # Errors
///
/// If the tile size is past its limit.
pub fn verify_door_alignment(a: &Door, b: &Door, options: &VerifyOptions) -> Result<Alignment, Error> {
    let [a, b] = [a, b].map(|door| (door.direction, Point { x: door.x, y: door.y }));
    Ok(doors::verify(a, b, options.tolerance, limits::check_tile_size(options.tile_size)?))
}

/// Carves a dungeon: grown to a number of rooms, or made to a graph of your own.
///
/// # Errors
///
/// If the config is not valid, or is past a limit. One that cannot be met gives a dungeon that is not `ok`.
pub fn generate_dungeon(config: &DungeonConfig) -> Result<Dungeon, Error> {
    dungeon::run_passes(config, &dungeon::standard_passes())
}

/// The tiles of a level or a dungeon.
///
/// # Errors
///
/// If the map would be past the limit.
pub fn to_tile_map<'a>(world: impl Into<World<'a>>) -> Result<TileMap, Error> {
    Ok(world.into().map()?.into_owned())
}

/// A level or a dungeon as a Tiled map, which Phaser also loads. Serialize it as JSON to get a `.tmj` file.
///
/// # Errors
///
/// If the map would be past the limit, or the tileset has no such floor or wall tile.
pub fn to_tiled<'a>(world: impl Into<World<'a>>, options: &TiledOptions) -> Result<TiledMap, Error> {
    export::tiled(world.into(), options)
}

/// Checks a finished level or dungeon, which may have been edited by hand.
///
/// # Errors
///
/// If its map is no map, or it is past a limit.
pub fn validate<'a>(world: impl Into<World<'a>>) -> Result<Validation, Error> {
    validate::check(world.into())
}
