// The public names, shared by every entry. An entry's own job is to load the wasm.

export {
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
} from "../../pkg/doorwright.js";
export { DoorSystem } from "./door-system.js";

export const TILE_SIZE = 32;
export const GRID_UNIT = Object.freeze({ width: 5, height: 4 });
