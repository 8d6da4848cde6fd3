// One walk through a level or a dungeon: where the player is, what they hold and what they have seen. Every rule of
// doors, locks and sight is DoorSystem's.
import { DoorSystem, toTileMap } from "../../src/js/index.js";
import { centre, distance, minus, plus, roomRect, union } from "../base/rect.js";
import { DOOR, areaOf } from "../base/tiles.js";
import { keyFor, lockMessage, needsKnowledge } from "./locks.js";
import { RADIUS, walk } from "./walk.js";

/** @import { Dungeon, Level, Point } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Terrain } from "./walk.js" */

/** In tiles. */
const SIGHT = 12;
const PICK_UP_REACH = 1;

export class Game {
  /** @type {string[]} */
  held = [];
  /** @type {(Point & { id: string })[]} The keys that are still to be picked up. */
  lying = [];
  /** @type {Map<number, Rect>} Each door's tiles, in level pixels. */
  doorways = new Map();
  /** @type {Set<number>} The indices of the tiles in sight. */
  lit = new Set();
  /** The room that the player is in, or was last in. */
  room = "";
  /** The latest thing to tell the player. */
  message = "";
  #world;
  /** @type {number | null} The shut door that the last step ran into. */
  #bumped = null;

  /** @param {Level | Dungeon} world */
  constructor(world) {
    this.#world = world;
    const map = (this.map = toTileMap(world));
    this.doors = new DoorSystem(world);
    this.seen = new Uint8Array(map.tiles.length);
    /** In tiles. */
    this.at = this.#toTiles(world.spawn);
    if (!this.doors.isPassable(world.spawn)) throw new Error("The spawn is not on a floor.");
    for (let i = map.tiles.indexOf(DOOR); i >= 0; i = map.tiles.indexOf(DOOR, i + 1)) {
      const area = areaOf(map, { x: i % map.width, y: Math.floor(i / map.width), width: 1, height: 1 });
      const id = this.doors.doorAt(centre(area));
      if (id !== null) this.doorways.set(id, union(this.doorways.get(id) ?? area, area));
    }
    if ("keys" in world) this.#layKeys(world);
  }

  /** In level pixels. */
  get position() {
    return this.#toPixels(this.at);
  }

  /**
   * @param {Point} heading
   * @param {number} seconds
   */
  step(heading, seconds) {
    const { doors, map } = this;
    const before = this.#bumped;
    this.#bumped = null;
    this.at = walk(this.at, heading, seconds, this.#terrain);
    const { position } = this;
    const region = doors.regionAt(position);
    if (region && "room" in region && region.room !== this.room) [this.room, this.message] = [region.room, ""];
    const lock = this.#bumped !== before && this.#lockOf(this.#bumped);
    // With its key in hand, the door is only brushed on the way to where it opens.
    if (lock && !keyFor(lock, this.held)) this.message = lockMessage(lock, this.held);

    for (const key of this.lying.filter((key) => distance(key, position) < PICK_UP_REACH * map.tileSize)) {
      this.lying.splice(this.lying.indexOf(key), 1);
      if (!this.held.includes(key.id)) this.held.push(key.id);
      this.message = `Picked up ${key.id}.`;
    }
    const player = { id: "player", faction: "ally", ...position, keys: this.held, radius: RADIUS * map.tileSize };
    const events = doors.update([player]);
    if (events.some(({ type, unit }) => type === "unlocked" && unit === player.id)) this.message = "Unlocked.";
    this.lit = new Set(doors.fieldOfView(position, SIGHT).map(({ x, y }) => y * map.width + x));
    for (const index of this.lit) {
      this.seen[index] = 1;
      if (map.tiles[index] !== DOOR) continue;
      // A door two tiles thick is shown whole, or half of its padlock would be in the dark.
      for (const next of [index - 1, index + 1]) if (map.tiles[next] === DOOR) this.lit.add(next);
    }
  }

  /** @param {Point} point In level pixels. */
  seenDoorAt(point) {
    return this.seen[this.indexAt(point)] ? this.doors.doorAt(point) : null;
  }

  /**
   * Opens or shuts a door, or says why not.
   * @param {number} id
   */
  work(id) {
    const lock = this.#lockOf(id);
    if (lock && needsKnowledge(lock)) {
      this.doors.unlock(id);
      this.message = `Opened the ${lock.lockType} lock, as if you knew the answer.`;
    }
    const before = this.doors.state(id);
    this.doors.toggle(id, this.position);
    if (lock && this.doors.state(id) === before) this.message = lockMessage(lock, this.held);
  }

  /** @param {Point} point In level pixels, on the map. */
  indexAt(point) {
    const { x, y } = this.#toTiles(point);
    return Math.floor(y) * this.map.width + Math.floor(x);
  }

  /** @type {Terrain} */
  #terrain = ({ x, y }) => {
    const point = this.#toPixels({ x: x + 0.5, y: y + 0.5 });
    if (this.doors.isPassable(point)) return "free";
    const id = this.doors.doorAt(point);
    this.#bumped ??= id;
    return id === null ? "wall" : "door";
  };

  /**
   * The record of a door's lock while it is locked, for choice the one on the player's side.
   * @param {number | null} id
   */
  #lockOf(id) {
    if (id === null || !this.doors.isLocked(id)) return undefined;
    const locks = this.#world.doors.filter((door) => door.id === id && door.locked);
    return locks.find(({ roomId }) => roomId === this.room) ?? locks[0];
  }

  /**
   * A level says only which room a key is in, so each takes a floor tile near the middle, apart from the others.
   * @param {Level} level
   */
  #layKeys({ keys, rooms, tileSize }) {
    this.held = [...new Set(keys.filter(({ room }) => room === null).map(({ id }) => id))];
    for (const room of rooms) {
      const area = roomRect(room);
      const columns = Math.max(1, area.width / tileSize - 2);
      for (const [i, { id }] of keys.filter((key) => key.room === room.id).entries()) {
        const column = 1 + ((Math.floor(columns / 2) + 2 * i) % columns);
        const row = Math.floor(area.height / tileSize / 2);
        this.lying.push({ id, ...plus(area, { x: column + 0.5, y: row + 0.5 }, tileSize) });
      }
    }
  }

  /** @type {(point: Point) => Point} */
  #toTiles = (point) => plus({ x: 0, y: 0 }, minus(point, this.map.origin), 1 / this.map.tileSize);

  /** @type {(point: Point) => Point} */
  #toPixels = (point) => plus(this.map.origin, point, this.map.tileSize);
}
