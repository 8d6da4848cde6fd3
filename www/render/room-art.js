// A scenario's rooms in their own art. Each is drawn by itself, so that it follows a drag.
import { plus } from "../base/rect.js";
import { artOf } from "../store/state.js";
import { ArtPicture } from "./art.js";

/** @import { DrawnTemplate, Room } from "../../src/js/index.js" */
/** @import { State } from "../store/state.js" */
/** @import { Painter } from "./painter.js" */

/** @type {WeakMap<DrawnTemplate, ArtPicture>} */
const pictures = new WeakMap();

/** @type {(templates: DrawnTemplate[]) => Promise<unknown>} Until then, their rooms are drawn as a plan. */
export const loadRoomArt = (templates) =>
  Promise.all(templates.map(async (template) => pictures.set(template, await ArtPicture.of(template.art))));

/** @type {(state: State, room: Room) => ArtPicture | undefined} */
export function pictureOf(state, room) {
  const template = state.showsArt && state.typeArt.size > 0 ? artOf(state, room) : undefined;
  return template && pictures.get(template);
}

/** @type {(painter: Painter, state: State, room: Room) => boolean} Says whether the room has art. */
export function drawRoomArt(painter, state, room) {
  const picture = pictureOf(state, room);
  const offset = picture && artOf(state, room)?.art.room;
  return Boolean(offset && picture.draw(painter, plus(room.position, offset, -painter.tileSize)));
}
