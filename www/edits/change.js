// What the edits share.
import { revise } from "../draft/index.js";
import { rewriteScenario } from "../text/scenario.js";

/** @import { Point, Room } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { ScenarioText } from "../text/scenario.js" */

/** @type {(draft: Draft, edit: (scenario: ScenarioText) => void, moved?: Map<string, Point>) => Draft} */
export const change = (draft, edit, moved) => revise(draft, rewriteScenario(draft.text, edit), moved);

/** @type {(draft: Draft, id: string) => Room} */
export function roomOf(draft, id) {
  const room = draft.rooms.find((room) => room.id === id);
  if (!room) throw new Error(`There is no room "${id}".`);
  return room;
}

/**
 * `stem` if it is free, else the first free name that counts on from it.
 * @type {(stem: string, taken: Set<string>) => string}
 */
export function freshName(stem, taken) {
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem.replace(/_\d+$/, "")}_${count}`;
  return name;
}

/**
 * The draft with other ids in all but its text.
 * @type {(draft: Draft, target: (id: string) => string) => Draft}
 */
export function withIds(draft, target) {
  /** @type {(room: Room) => Room} */
  const rename = (room) => ({
    ...room,
    id: target(room.id),
    connections: Object.fromEntries(Object.entries(room.connections).map(([side, ids]) => [side, ids.map(target)])),
    ...(room.doors && { doors: room.doors.map((door) => ({ ...door, connectedRoom: target(door.connectedRoom) })) }),
  });
  const scenarioDiagnostics = draft.scenarioDiagnostics.map((found) => ({
    ...found,
    rooms: found.rooms.map(target),
    message: found.message.replace(/"([^"]*)"/g, (_, id) => `"${target(id)}"`),
  }));
  return { ...draft, rooms: draft.rooms.map(rename), written: draft.written.map(rename), scenarioDiagnostics };
}
