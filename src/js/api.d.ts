/// <reference lib="esnext.disposable" />

// The data types and signatures are generated from the Rust, so they cannot drift from it.
export type * from "../../pkg/types.js";
export {
  DoorSystem,
  checkTemplate,
  generate,
  generateDungeon,
  generateFloors,
  placeDoors,
  playthrough,
  roomTypeFromTiled,
  templateFromTiled,
  templatesFromLdtk,
  toLdtk,
  toTiled,
  toTileMap,
  validate,
  verifyDoorAlignment,
} from "../../pkg/types.js";

/** The side of a tile in pixels, unless a scenario or an option sets `tileSize`. */
export const TILE_SIZE: 32;

/** The grid that rooms are laid out on where they can be, in tiles. */
export const GRID_UNIT: Readonly<{ width: 5; height: 4 }>;
