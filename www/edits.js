// Edits are pure functions from one draft to the next. One that changes nothing returns the draft it was given.

/** @import { Point } from "../src/js/index.js" */
/** @import { Draft } from "./draft.js" */

/** @type {(draft: Draft, id: string, position: Point) => Draft} */
export function moveRoom(draft, id, position) {
  const room = draft.rooms.find((room) => room.id === id);
  if (!room || (room.position.x === position.x && room.position.y === position.y)) return draft;
  return { ...draft, rooms: draft.rooms.map((other) => (other === room ? { ...room, position } : other)) };
}
