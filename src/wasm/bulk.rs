//! Moves input text and tiles across the boundary in one call each.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/bulk.js")]
extern "C" {
    fn utf8(text: &JsString) -> Vec<u8>;
    #[wasm_bindgen(js_name = tilesOf)]
    pub(super) fn tiles_of(dungeon: &JsValue) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = withoutTiles)]
    pub(super) fn without_tiles(dungeon: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = fromOf)]
    pub(super) fn from_of(options: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = withoutFrom)]
    pub(super) fn without_from(options: &JsValue) -> JsValue;
    #[wasm_bindgen(js_name = setTiles)]
    pub(super) fn set_tiles(result: &JsValue, tiles: &[u8]);
    #[wasm_bindgen(js_name = fillLayer)]
    pub(super) fn fill_layer(map: &JsValue, index: usize, mask: &[u8], gid: u32);
    #[wasm_bindgen(js_name = setLayer)]
    pub(super) fn set_layer(map: &JsValue, index: usize, gids: &[u32]);
}

/// wasm-bindgen's own conversion copies a letter at a time.
pub(super) fn text(text: &JsString) -> String {
    String::from_utf8(utf8(text)).unwrap_or_default()
}
