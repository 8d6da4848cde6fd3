//! Lends a decompressor to `src/js/tiled`. An npm package could not be imported by a page that has no bundler.
//!
//! The gzip frame is read here because `flate2` would add 16 kB of checksum tables to the wasm.

use miniz_oxide::inflate::{decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit};
use wasm_bindgen::prelude::*;

/// Gives nothing if the data is damaged, or would be past `limit`.
#[wasm_bindgen(skip_typescript)]
pub fn inflate(stored: &[u8], is_gzip: bool, limit: usize) -> Option<Vec<u8>> {
    if is_gzip { gunzip(stored, limit) } else { decompress_to_vec_zlib_with_limit(stored, limit).ok() }
}

/// RFC 1952: a header with optional parts, the deflated data, its checksum and its length.
fn gunzip(stored: &[u8], limit: usize) -> Option<Vec<u8>> {
    let (&[0x1F, 0x8B, 8, flags, ..], mut rest) = stored.split_first_chunk::<10>()? else { return None };
    let [has_checksum, has_extra, has_name, has_comment] = [2, 4, 8, 16].map(|flag| flags & flag != 0);
    if has_extra {
        rest = rest.get(2 + usize::from(u16::from_le_bytes(*rest.first_chunk()?))..)?;
    }
    let texts = usize::from(has_name) + usize::from(has_comment);
    rest = rest.splitn(texts + 1, |&byte| byte == 0).nth(texts)?.get(if has_checksum { 2 } else { 0 }..)?;
    let (deflated, trailer) = rest.split_last_chunk::<8>()?;
    decompress_to_vec_with_limit(deflated, limit).ok().filter(|bytes| trailer.starts_with(&crc32(bytes).to_le_bytes()))
}

fn crc32(bytes: &[u8]) -> u32 {
    let bit = |crc: u32, _| crc >> 1 ^ 0xEDB8_8320 & (crc & 1).wrapping_neg();
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), bit))
}
