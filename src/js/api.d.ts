// The data types and signatures are generated from the Rust, so they cannot drift from it.
export type * from "../../pkg/types.js";
export { generate, placeDoors, verifyDoorAlignment } from "../../pkg/types.js";

/** The side of a tile in pixels, unless a scenario or an option sets `tileSize`. */
export const TILE_SIZE: 32;
