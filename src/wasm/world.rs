//! Reads a level or a dungeon that JavaScript hands back.

use super::bulk;
use super::convert::read;
use crate::dungeon::Dungeon;
use crate::{Error, Level, World};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Level | Dungeon")]
    pub type WorldValue;
}

pub(super) fn with_world<T>(value: &WorldValue, work: impl FnOnce(World) -> Result<T, Error>) -> Result<T, Error> {
    let Some(tiles) = bulk::tiles_of(value) else { return work((&read::<Level>(value, "level")?).into()) };
    let mut dungeon: Dungeon = read(&bulk::without_tiles(value), "dungeon")?;
    dungeon.map.tiles = tiles;
    work((&dungeon).into())
}
