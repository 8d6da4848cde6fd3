// What is in front. Drawing and picking share this, so a click takes the thing that it seems to.
import { contains, distance, inset, intersects, roomRect, spriteRect } from "../base/rect.js";
import { toLevel, visibleRect } from "../base/viewport.js";

/** @import { Door, Point, Room } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { State } from "./state.js" */

/** In CSS pixels. Smaller doors are left alone, so that a press meant for the room is not caught by one. */
const MIN_PICKED_DOOR = 7;

/**
 * The rooms that reach into `area`, back to front: southern walls hide northern ones, and the selection is on top.
 * @type {(state: State, area?: Rect) => Room[]}
 */
export function stackedRooms({ draft, view, selection }, area = visibleRect(view)) {
  const selected = new Set(selection);
  return draft.rooms
    .filter((room) => intersects(area, roomRect(room)))
    .sort((a, b) => Number(selected.has(a.id)) - Number(selected.has(b.id)) || a.position.y - b.position.y);
}

/** @type {(state: State, screen: Point) => Room | undefined} */
export const roomAt = (state, screen) =>
  stackedRooms(state, { ...toLevel(state.view, screen), width: 1, height: 1 }).at(-1);

/** @type {(state: State, screen: Point, slop: number) => Door | undefined} */
export function doorAt({ draft, report, view }, screen, slop) {
  if (draft.tileSize * view.zoom < MIN_PICKED_DOOR) return undefined;
  const point = toLevel(view, screen);
  return report.doors
    .filter(({ sprite }) => contains(inset(spriteRect(sprite), -slop / view.zoom), point))
    .sort((a, b) => distance(a.sprite, point) - distance(b.sprite, point))[0];
}
