// Connections and their doors. Both ends are always changed together.
import { OPPOSITE, SIDES, alongWall, byId, lists } from "../base/links.js";
import { adopt, hallwaysWith } from "./adopt.js";
import { change, roomOf } from "./change.js";

/** @import { Room, Side } from "../../src/js/index.js" */
/** @import { End } from "../base/links.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { ScenarioText } from "../text/scenario.js" */

/** @type {(draft: Draft, id: string, side: Side, otherId: string) => Draft} */
export function connect(draft, id, side, otherId) {
  if (id === otherId) throw new Error("A room cannot be connected to itself.");
  const shown = byId(draft.rooms);
  const compare = alongWall(side, (id) => shown.get(id)?.position);
  return change(adopt(draft, [id, otherId]), (scenario) => {
    scenario.room(id).link(side, otherId, (listed) => compare(listed, otherId) > 0);
    scenario.room(otherId).link(OPPOSITE[side], id, (listed) => compare(listed, id) > 0);
  });
}

/**
 * Either room may be a piece of hallway, and then the links that pass through that door are removed.
 * @type {(draft: Draft, id: string, side: Side, otherId: string) => Draft}
 */
export function disconnect(draft, id, side, otherId) {
  const [hallway] = hallwaysWith(draft, [id, otherId]);
  let ends = [{ id, side, other: otherId }];
  if (hallway) {
    ends = hallway.ends.filter((end) =>
      end.id === id ? end.side === side : end.id === otherId && end.side === OPPOSITE[side],
    );
    if (ends.length === 0 && hallway.rooms.length > 2) {
      throw new Error("This hallway serves several rooms. Disconnect it at the door of one of them.");
    }
    if (ends.length === 0) ends = hallway.ends;
  }
  return change(draft, (scenario) => cut(scenario, draft, ends));
}

/**
 * Removes links, and their door entries, from both of their rooms.
 * @type {(scenario: ScenarioText, draft: Draft, ends: End[]) => void}
 */
export function cut(scenario, draft, ends) {
  const written = byId(draft.written);
  for (const { id, side, other } of ends.flatMap((end) => [end, ...farEnd(written, end)])) {
    const room = scenario.room(id);
    room.unlink(room.linksTo(side, other));
    const isOnlyLink = !SIDES.some((wall) => wall !== side && lists(written.get(id), wall, other));
    room.removeDoors((door) => door.other === other && (isOnlyLink || door.side === side));
  }
}

/**
 * `slot` counts tiles from the corner of the room `id`. Null leaves the choice to the library.
 * @type {(draft: Draft, id: string, side: Side, otherId: string, slot: number | null) => Draft}
 */
export function slideDoor(draft, id, side, otherId, slot) {
  if (!lists(roomOf(draft, id), side, otherId)) throw new Error(`"${id}" has no ${side} door to "${otherId}".`);
  const adopted = adopt(draft, [id, otherId]);
  const near = { id, side, other: otherId };
  return change(adopted, (scenario) => {
    // A slot at the far end would compete with this one.
    for (const end of [...farEnd(byId(adopted.written), near), ...(slot === null ? [near] : [])]) {
      scenario.room(end.id).clearDoor(end.side, end.other, ["slot"]);
    }
    if (slot !== null) scenario.room(id).openDoor(side, otherId).set("slot", slot);
  });
}

/**
 * The other end of a link, if it has one. It is on a wall that does not face this one if the sides disagree.
 * @type {(rooms: Map<string, Room>, end: End) => End[]}
 */
export function farEnd(rooms, { id, side, other }) {
  const [here, there] = [rooms.get(id), rooms.get(other)];
  if (!lists(here, side, other)) return [];
  const unanswered = SIDES.filter((wall) => !lists(here, OPPOSITE[wall], other));
  const wall = [OPPOSITE[side], ...unanswered].find((wall) => lists(there, wall, id));
  return wall ? [{ id: other, side: wall, other: id }] : [];
}
