//! Lends a decompressor to `src/js/tiled`. An npm package could not be imported by a page that has no bundler.

use flate2::bufread::{GzDecoder, ZlibDecoder};
use std::io::Read;
use wasm_bindgen::prelude::*;

/// Gives nothing if the data is damaged, or would be past `limit`.
#[wasm_bindgen(skip_typescript)]
pub fn inflate(stored: &[u8], is_gzip: bool, limit: usize) -> Option<Vec<u8>> {
    let decoder: &mut dyn Read = if is_gzip { &mut GzDecoder::new(stored) } else { &mut ZlibDecoder::new(stored) };
    let mut bytes = Vec::new();
    decoder.take(limit as u64 + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() <= limit).then_some(bytes)
}
