//! Lends a decompressor to `src/js/tiled`. An npm package could not be imported by a page that has no bundler.

use flate2::read::{GzDecoder, ZlibDecoder};
use std::io::Read;
use wasm_bindgen::prelude::*;

/// Stops one byte past `limit`, since data can inflate a thousandfold. Gives nothing if the data is damaged.
#[wasm_bindgen(skip_typescript)]
pub fn inflate(stored: &[u8], is_gzip: bool, limit: u32) -> Option<Vec<u8>> {
    let decoder: &mut dyn Read = if is_gzip { &mut GzDecoder::new(stored) } else { &mut ZlibDecoder::new(stored) };
    let mut bytes = Vec::new();
    decoder.take(u64::from(limit) + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
}
