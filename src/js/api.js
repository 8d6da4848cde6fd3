// The public names, shared by every entry. An entry's own job is to load the wasm.

export {
  generate,
  generateDungeon,
  generateFloors,
  placeDoors,
  playthrough,
  toTiled,
  toTileMap,
  validate,
  verifyDoorAlignment,
} from "../../pkg/doorwright.js";
export { DoorSystem } from "./door-system.js";
export { roomTypeFromTiled } from "./tiled/room-type.js";

export const TILE_SIZE = 32;
export const GRID_UNIT = Object.freeze({ width: 5, height: 4 });
