//! The built-in terrain, as a Tiled tileset. `src/js/art/stone.js` draws its image from this description, at any size.

use super::wang::{WHOLE, pattern};
use crate::base::diagnostic::{Code, Error};
use crate::base::value::Json;

pub(super) const WALL: &str = "wall";
pub(super) const FLOOR: &str = "floor";
const COLUMNS: u32 = 8;
/// Its image is then 4,096 px a side, which is the most that every graphics card takes.
const LARGEST_TILE: u32 = 512;

/// Walls that show a face: with floor to the south, and to the north as well.
const FACE: u8 = 0b1100_0111;
const THIN_FACE: u8 = 0b0100_0100;
/// Floor in the shadow of a wall to its north, to its west, or only at the corner between those.
const UNDER_NORTH: u8 = 0b0111_1100;
const UNDER_WEST: u8 = 0b0001_1111;
const UNDER_CORNER: u8 = 0b0111_1111;

/// A tile's pattern, what is on it, and how likely it is in hundredths.
type Variant = (u8, &'static str, u32);

const WALL_VARIANTS: [Variant; 5] = [
    (FACE, "cracked", 14),
    (FACE, "mossy", 14),
    (FACE, "torch", 12),
    (THIN_FACE, "cracked", 14),
    (THIN_FACE, "torch", 12),
];
const FLOOR_VARIANTS: [Variant; 12] = [
    (WHOLE, "", 100),
    (WHOLE, "", 100),
    (WHOLE, "", 100),
    (WHOLE, "small", 40),
    (WHOLE, "cracked", 16),
    (WHOLE, "mossy", 12),
    (UNDER_NORTH, "", 100),
    (UNDER_NORTH, "mossy", 20),
    (UNDER_WEST, "", 100),
    (UNDER_WEST, "cracked", 15),
    (UNDER_NORTH & UNDER_WEST, "", 100),
    (UNDER_CORNER, "", 100),
];

pub(super) fn tileset(tile_size: u32) -> Result<Json, Error> {
    if tile_size > LARGEST_TILE {
        let message =
            format!("The built-in terrain has tiles of up to {LARGEST_TILE} px, and tileSize is {tile_size}.");
        return Err(Error::new(Code::OverLimit, message));
    }
    let blob = (0..=WHOLE).filter(|&bits| pattern(bits) == bits).map(|bits| (bits, "", 100));
    let (mut tiles, mut count) = (Vec::new(), 0u32);
    let mut set = |name: &str, colour: &str, variants: &[Variant]| {
        let mut wangtiles = Vec::new();
        for &(bits, detail, chance) in variants {
            let colours: Vec<_> = (0..8).map(|place| u32::from(bits >> place & 1)).collect();
            wangtiles.push(Json::EMPTY.with("tileid", count).with("wangid", colours));
            if !detail.is_empty() {
                tiles.push(
                    Json::EMPTY.with("id", count).with("type", detail).with("probability", f64::from(chance) / 100.0),
                );
            }
            count += 1;
        }
        let named = Json::EMPTY.with("name", name).with("tile", -1);
        let colours = vec![named.clone().with("color", colour).with("probability", 1)];
        named.with("type", "mixed").with("colors", colours).with("wangtiles", wangtiles)
    };
    let sets =
        vec![set(WALL, "#ff0000", &Vec::from_iter(blob.chain(WALL_VARIANTS))), set(FLOOR, "#00ff00", &FLOOR_VARIANTS)];
    Ok(Json::EMPTY
        .with("name", "doorwright-stone")
        .with("image", format!("doorwright-stone-{tile_size}.png"))
        .with("imagewidth", COLUMNS * tile_size)
        .with("imageheight", count.div_ceil(COLUMNS) * tile_size)
        .with_all("tilewidth tileheight", tile_size)
        .with_all("margin spacing", 0)
        .with("columns", COLUMNS)
        .with("tilecount", count)
        .with("tiles", tiles)
        .with("wangsets", sets))
}
