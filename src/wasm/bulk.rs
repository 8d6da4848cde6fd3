//! Moves the things that are large (input text, tiles and door records) across the boundary in one call each.
//!
//! A call for each field of each door costs more than all the rest of `placeDoors`. So doors go as a list of numbers and
//! one string, and `bulk.js` makes them with an object literal, which engines are best at.

use crate::{Door, Requires, Sprite};
use js_sys::{JsString, Reflect};
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/bulk.js")]
extern "C" {
    fn utf8(text: &JsString) -> Vec<u8>;
    #[wasm_bindgen(js_name = tilesOf)]
    pub(super) fn tiles_of(dungeon: &JsValue) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = withoutTiles)]
    pub(super) fn without_tiles(dungeon: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = fillLayer)]
    pub(super) fn fill_layer(map: &JsValue, index: usize, mask: &[u8], gid: u32);
    #[wasm_bindgen(js_name = unpackDoors)]
    fn unpack_doors(numbers: &[f64], text: &str, ends: &[u32]) -> JsValue;
}

/// wasm-bindgen's own conversion copies a letter at a time.
pub(super) fn text(text: &JsString) -> String {
    String::from_utf8(utf8(text)).unwrap_or_default()
}

/// Sets the `doors` of a result that was converted without them.
pub(super) fn with_doors(result: JsValue, doors: &[Door]) -> Result<JsValue, JsValue> {
    let mut pack = Pack { numbers: Vec::with_capacity(20 * doors.len()), ..Pack::default() };
    pack.index.reserve(doors.len() / 2);
    doors.iter().for_each(|door| pack.door(door));
    Reflect::set(&result, &"doors".into(), &unpack_doors(&pack.numbers, &pack.text, &pack.ends))?;
    Ok(result)
}

const NONE: f64 = -1.0;

#[derive(Default)]
struct Pack<'a> {
    numbers: Vec<f64>,
    text: String,
    ends: Vec<u32>,
    index: FxHashMap<&'a str, usize>,
}

impl<'a> Pack<'a> {
    fn door(&mut self, door: &'a Door) {
        let Door { id, room_id, connected_room, direction, x, y, locked, lock_type, requires, sprite, tile, edge } =
            door;
        self.numbers.push((*id).into());
        [room_id, connected_room, direction.name()].into_iter().for_each(|name| self.name(name));
        self.numbers.extend_from_slice(&[*x, *y, (*locked).into()]);
        match lock_type {
            Some(name) => self.name(name),
            None => self.numbers.push(NONE),
        }
        match requires {
            Some(Requires::AnyOf(ids)) => self.numbers.push(ids.len() as f64),
            Some(Requires::One(_)) => self.numbers.push(NONE),
            None => self.numbers.extend_from_slice(&[NONE, NONE]),
        }
        requires.iter().flat_map(Requires::ids).for_each(|id| self.name(id));
        let Sprite { key, x, y, width, height, flip_x, depth } = sprite;
        self.name(key);
        self.numbers.extend_from_slice(&[*x, *y, *width, *height, (*flip_x).into(), *depth]);
        match edge.zip(*tile) {
            Some((edge, tile)) => self.numbers.extend_from_slice(&[edge.into(), tile.x.into(), tile.y.into()]),
            None => self.numbers.push(NONE),
        }
    }

    fn name(&mut self, name: &'a str) {
        let index = *self.index.entry(name).or_insert_with(|| {
            self.text.push_str(name);
            self.ends.push(self.ends.last().unwrap_or(&0) + name.encode_utf16().count() as u32);
            self.ends.len() - 1
        });
        self.numbers.push(index as f64);
    }
}
