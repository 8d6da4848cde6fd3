// Rooms, links and door entries, in each form in which a scenario may write them.
import { SIDES } from "../base/links.js";
import { Json, renameKey, rewrite } from "./json.js";

/** @import { Side } from "../../src/js/index.js" */
/** @import { Member } from "./json.js" */

/**
 * @typedef {object} Link One room's mention of a neighbour.
 * @property {string} other
 * @property {Side | undefined} side Undefined if it is misspelt.
 * @property {Member} member Holds the id, or the `{ room }` object.
 * @property {Member} wall
 * @property {Json} walls
 */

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

class RoomText {
  /** @param {Member} member */
  constructor(member) {
    this.member = member;
    this.json = member.value;
    this.id = member.label ? member.key : String(this.json.get("id")?.data);
  }

  /** @param {string} id */
  rename(id) {
    if (this.member.label) renameKey(this.member, id);
    if (String(this.json.get("id")?.data) === this.id) this.json.set("id", id);
    this.id = id;
  }

  /** @returns {Link[]} */
  get links() {
    return this.#walls.flatMap(({ wall, walls }) =>
      (wall.value.type === "array" ? wall.value.members : [wall]).flatMap((member) => {
        const other = (member.value.get("room") ?? member.value).data;
        return other === null ? [] : { other: String(other), side: sideNamed(wall.key), member, wall, walls };
      }),
    );
  }

  /** The entries of `doors`. */
  get doors() {
    return (this.json.get("doors")?.members ?? []).map(({ value }) => ({
      other: String(value.get("connectedRoom")?.data),
      side: sideNamed(value.get("direction")?.data),
      json: value,
    }));
  }

  /**
   * The mentions of a neighbour on a side, or else under a misspelt side, which the library takes for a real one.
   * @param {Side} side
   * @param {string} other
   */
  linksTo(side, other) {
    const links = this.links.filter((link) => link.other === other);
    return links.filter((link) => link.side === (links.some((link) => link.side === side) ? side : undefined));
  }

  /**
   * @param {Side} side
   * @param {string} other
   */
  doorTo(side, other) {
    return this.doors.find((door) => door.other === other && (door.side ?? side) === side)?.json;
  }

  /**
   * Lists a neighbour, unless it is listed.
   * @param {Side} side
   * @param {string} other
   * @param {(listed: string) => boolean} comesAfter Whether a neighbour belongs after the new one.
   */
  link(side, other, comesAfter) {
    if (this.linksTo(side, other).length > 0) return;
    const wall = this.#walls.find(({ wall }) => sideNamed(wall.key) === side)?.wall;
    if (!wall) {
      const walls = this.json.open(
        this.json.get("exits") && !this.json.get("connections") ? "exits" : "connections",
        {},
      );
      if (walls.type === "array") throw new Error(`The connections of "${this.id}" have no sides. Mend them first.`);
      walls.add(side, other);
    } else if (wall.value.type === "null" || wall.value.data === "") {
      wall.value = Json.of(other);
    } else {
      if (wall.value.type !== "array") wall.value = Json.of([wall.value]);
      const next = this.links.find((link) => link.wall === wall && comesAfter(link.other));
      wall.value.add("", other, next && wall.value.members.indexOf(next.member));
    }
  }

  /** @param {Link[]} links */
  unlink(links) {
    for (const { member, wall, walls } of links) {
      wall.value.remove((item) => item === member);
      if (member === wall || wall.value.members.length === 0) walls.remove((item) => item === wall);
    }
  }

  /**
   * @param {Side} side
   * @param {string} other
   */
  openDoor(side, other) {
    if (!this.doorTo(side, other))
      this.json.open("doors", []).addLikeLast("", { connectedRoom: other, direction: side });
    return /** @type {Json} */ (this.doorTo(side, other));
  }

  /**
   * Removes fields from a door's entry, and the entry if it has no more to say.
   * @param {Side} side
   * @param {string} other
   * @param {string[]} fields
   */
  clearDoor(side, other, fields) {
    const door = this.doorTo(side, other);
    if (!door || !fields.some((field) => door.get(field))) return;
    door.remove(({ key }) => fields.includes(key));
    const isBare = !door.hasComment && door.members.every(({ key }) => key === "connectedRoom" || key === "direction");
    this.removeDoors(({ json }) => json === door && isBare);
  }

  /** @param {(door: RoomText["doors"][number]) => boolean} isUnwanted */
  removeDoors(isUnwanted) {
    const unwanted = this.doors.filter(isUnwanted).map((door) => door.json);
    const list = this.json.get("doors");
    if (!list || unwanted.length === 0) return;
    list.remove((member) => unwanted.includes(member.value));
    if (/^\[\s*\]$/.test(String(list))) this.json.set("doors", undefined);
  }

  /**
   * Changes each mention of another room to the id that `target` gives, or removes it if that is undefined.
   * @param {(other: string) => string | undefined} target
   */
  redirect(target) {
    this.unlink(this.links.filter((link) => target(link.other) === undefined));
    this.removeDoors((door) => target(door.other) === undefined);
    for (const { other, member } of this.links.filter((link) => target(link.other) !== link.other)) {
      if (member.value.type === "object") member.value.set("room", target(other));
      else member.value = Json.of(target(other));
    }
    for (const { other, json } of this.doors) if (target(other) !== other) json.set("connectedRoom", target(other));
  }

  /**
   * Puts some of a wall's neighbours in order, and leaves the rest where they are.
   * @param {Side} side
   * @param {string[]} order
   */
  sort(side, order) {
    const links = this.links.filter((link) => link.side === side && order.includes(link.other));
    const sorted = links.toSorted((a, b) => order.indexOf(a.other) - order.indexOf(b.other));
    sorted.map((link) => link.member.value).forEach((value, at) => (links[at].member.value = value));
  }

  get #walls() {
    return ["connections", "exits"].flatMap((field) => {
      const walls = this.json.get(field);
      return walls?.members.map((wall) => ({ wall, walls })) ?? [];
    });
  }
}

/** @type {(name: unknown) => Side | undefined} */
const sideNamed = (name) => SIDES.find((side) => side === String(name).toLowerCase());
