// A room's type, the start room and the goal.
import { sizeInTiles } from "../base/rect.js";
import { adopt } from "./adopt.js";
import { change, roomOf } from "./change.js";

/** @import { Draft } from "../draft/index.js" */

/**
 * The room takes the size of a type that has one, and otherwise keeps the size that it has.
 * @type {(draft: Draft, id: string, type: string | null) => Draft}
 */
export function setType(draft, id, type) {
  const room = roomOf(draft, id);
  if (room.type === (type || null)) return draft;
  /** @type {(name: string | null) => boolean} */
  const hasSize = (name) => name !== null && draft.roomTypes.includes(name);
  return change(adopt(draft, [id]), (scenario) => {
    const { json } = scenario.room(id);
    json.set("type", type || undefined);
    if (hasSize(type)) json.set("dimensions", undefined);
    else if (hasSize(room.type)) json.set("dimensions", sizeInTiles(room, draft.tileSize));
  });
}

/** @type {(draft: Draft, id: string) => Draft} */
export function setStart(draft, id) {
  roomOf(draft, id);
  return change(adopt(draft, [id]), (scenario) => scenario.setStart(id));
}

/**
 * With null, the goal is to enter every room.
 * @type {(draft: Draft, id: string | null) => Draft}
 */
export function setGoal(draft, id) {
  if (id === null) return change(draft, ({ root }) => root.set("goal", undefined));
  return change(adopt(draft, [roomOf(draft, id).id]), ({ root }) => {
    const goal = root.get("goal");
    if (goal?.members.length)
      throw new Error("The scenario's goal is the game's own data. Rename that in the JSON first.");
    if (goal) root.set("goal", id);
    else root.add("goal", id, root.members.findIndex(({ key }) => key === "startRoom") + 1);
  });
}
