// A scenario's rooms, whether it writes them as a list or by name.
import { pairOf } from "../base/links.js";
import { Json, rewrite } from "./json.js";
import { RoomText } from "./room.js";

/** @type {(text: string, change: (scenario: ScenarioText) => void) => string} */
export const rewriteScenario = (text, change) => rewrite(text, (root) => change(new ScenarioText(root)));

export class ScenarioText {
  /** @type {Map<string, RoomText>} */
  #byId = new Map();
  #list;

  /** @param {Json} root */
  constructor(root) {
    this.root = root;
    this.#list = /** @type {Json} */ (root.get("rooms"));
    this.rooms = this.#list.members.map((member) => new RoomText(member));
    for (const room of this.rooms) if (!this.#byId.has(room.id)) this.#byId.set(room.id, room);
  }

  /** The `pairOf` each connection for which neither room gives a side, as a wall or in `doors`. */
  get sidelessPairs() {
    const [pairs, sided] = [new Set(/** @type {string[]} */ ([])), new Set()];
    for (const { id, links, doors } of this.rooms) {
      for (const { side, other } of links) {
        if (this.#byId.has(other) && other !== id) (side === "any" ? pairs : sided).add(pairOf(id, other));
      }
      for (const { side, other } of doors) if (side) sided.add(pairOf(id, other));
    }
    return new Set([...pairs].filter((pair) => !sided.has(pair)));
  }

  /** The types of the rooms that list them. */
  get typeLists() {
    const listing = this.rooms.filter(({ json }) => json.get("type")?.type === "array");
    return new Map(listing.map(({ id, json }) => [id, /** @type {string[]} */ (json.get("type")?.data)]));
  }

  /** @param {string} id */
  room(id) {
    const room = this.#byId.get(id);
    if (!room) throw new Error(`There is no room "${id}".`);
    return room;
  }

  /**
   * @param {string} id
   * @param {object} fields Plain data, or the `Json` of a room.
   */
  add(id, fields) {
    if (fields instanceof Json) this.#list.add(id, fields);
    else this.#list.addLikeLast(id, this.#list.type === "array" ? { id, ...fields } : fields);
    const room = new RoomText(this.#list.members[this.#list.members.length - 1]);
    if (room.json.get("id")) room.json.set("id", id);
    room.id = id;
    this.rooms.push(room);
    this.#byId.set(id, room);
    return room;
  }

  /** @param {RoomText[]} rooms */
  remove(rooms) {
    const members = new Set(rooms.map((room) => room.member));
    this.#list.remove((member) => members.has(member));
    this.rooms = this.rooms.filter((room) => !members.has(room.member));
  }

  /**
   * Names the start room in whichever ways the scenario already does.
   * @param {string | undefined} id
   */
  setStart(id) {
    const flagged = this.rooms.filter((room) => room.json.get("playerStart")?.data === true);
    for (const room of flagged) if (room.id !== id) room.json.set("playerStart", undefined);
    if (id !== undefined && flagged.length > 0) this.room(id).json.set("playerStart", true);
    if (this.root.get("startRoom")) this.root.set("startRoom", id);
    else if (id !== undefined && flagged.length === 0) this.root.add("startRoom", id, 0);
  }
}
