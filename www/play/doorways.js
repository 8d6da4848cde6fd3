// Where a world's doors are, and which record speaks for each side of one.
import { DoorSystem } from "../../src/js/index.js";
import { OUTWARD, centre, minus, union } from "../base/rect.js";
import { DOOR, areaOf } from "../base/tiles.js";

/** @import { Door, Dungeon, Level, Point, TileMap } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @typedef {{ area: Rect, tiles: number[] }} Doorway `area` is in level pixels, and `tiles` are indices of the map. */

/**
 * Every doorway by its id, with the secret ones, which a game's own door system keeps quiet about.
 * @type {(world: Level | Dungeon, map: TileMap) => Map<number, Doorway>}
 */
export function findDoorways(world, map) {
  const doors = new DoorSystem(world);
  for (const { id, secret } of world.doors) if (secret) doors.reveal(id);
  /** @type {Map<number, Doorway>} */
  const doorways = new Map();
  for (let i = map.tiles.indexOf(DOOR); i >= 0; i = map.tiles.indexOf(DOOR, i + 1)) {
    const tile = areaOf(map, { x: i % map.width, y: Math.floor(i / map.width), width: 1, height: 1 });
    const id = doors.doorAt(centre(tile));
    if (id === null) continue;
    const { area = tile, tiles = [] } = doorways.get(id) ?? {};
    doorways.set(id, { area: union(area, tile), tiles: [...tiles, i] });
  }
  doors.free();
  return doorways;
}

/**
 * The record that meets someone at `from`. For the corridor's side of a dungeon's door, that is the one at its far end,
 * unless it is barred: whoever is in a corridor may turn back.
 * @type {(records: Door[], id: number, area: Rect, from: Point) => Door | undefined}
 */
export function recordFacing(records, id, area, from) {
  const { x, y } = minus(centre(area), from);
  const own = records.filter((door) => door.id === id);
  const [{ edge, roomId, connectedRoom }] = own;
  return (
    own.find(({ direction }) => x * OUTWARD[direction].x + y * OUTWARD[direction].y > 0) ??
    records.find(
      (door) => !door.barred && door.edge === edge && door.roomId === connectedRoom && door.connectedRoom === roomId,
    )
  );
}
