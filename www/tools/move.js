// Moving and resizing rooms. Each is a preview until it ends, and then one edit.
import { contains, distance, minus, plus, roomRect, shifted, sizeInTiles } from "../base/rect.js";
import { toLevel } from "../base/viewport.js";
import { grantedSize } from "../draft/ask.js";
import { turned } from "../draft/sideless.js";
import { withSlots } from "../draft/slots.js";
import { areConnected, connectFreely, heldDoors, moveRooms, resizeRoom } from "../edits/index.js";
import { selectedRooms } from "../store/state.js";
import { select } from "./select.js";
import { roundTo, snapStep, snapper } from "./snap.js";

/** @import { Point, Room } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Gesture } from "./gestures.js" */

/**
 * Starts to move the selection. `to` takes the offset from where it started.
 * @type {(store: Store) => { to: (offset: Point) => void, finish: () => void }}
 */
export function moveSelection(store) {
  const { draft } = store.state;
  const moving = new Set(selectedRooms(store.state));
  const ids = new Set(store.state.selection);
  let offset = { x: 0, y: 0 };
  return {
    to(next) {
      if (distance(next, offset) === 0) return;
      offset = next;
      /** @param {Room} room */
      const move = (room) => (moving.has(room) ? shifted(room, offset) : room);
      try {
        const rooms = turned(draft, draft.rooms.map(move), (id) => ids.has(id));
        store.preview(withSlots(rooms, heldDoors(draft, [...moving], move)));
      } catch {
        // The gesture has gone past a limit. The last preview stays, and the edit will say why.
      }
    },
    finish() {
      if (distance(offset) === 0) return;
      const positions = new Map([...moving].map(({ id, position }) => [id, plus(position, offset)]));
      store.edit((draft) => moveRooms(draft, positions));
    },
  };
}

/**
 * Moves the selection. One room that is dropped on another is connected to it instead.
 * @type {(store: Store, start: Point, room: Room) => Gesture}
 */
export function dragRooms(store, start, room) {
  if (!store.state.selection.includes(room.id)) select(store, [room.id]);
  // Held in level pixels, so that the room stays under the pointer if the view zooms on the way.
  const held = toLevel(store.state.view, start);
  const snap = snapper(store.state, selectedRooms(store.state), room);
  const motion = moveSelection(store);
  const { draft, selection } = store.state;
  const hosts = selection.length === 1 && !room.generated ? draft.written.filter(({ id }) => id !== room.id) : [];
  /** @type {{ id: string, near: Point } | undefined} */
  let target;
  return {
    move(screen, free) {
      const { view } = store.state;
      const wanted = minus(toLevel(view, screen), held);
      const { offset, guides } = free
        ? { offset: roundTo(wanted, { x: 1, y: 1 }), guides: [] }
        : snap(wanted, view.zoom);
      motion.to(offset);
      const point = toLevel(view, screen);
      const host = hosts.findLast((other) => contains(roomRect(other), point));
      const connects = host && !free && !areConnected(draft, room.id, host.id);
      target = connects ? { id: host.id, near: plus(room.position, offset) } : undefined;
      const aim = connects && { box: roomRect(host), caption: `Connect to ${host.id}` };
      store.update({ overlay: aim ? { ...aim, link: [point, point] } : { guides } });
    },
    drop() {
      if (!target) return motion.finish();
      const { id, near } = target;
      store.edit((draft) => connectFreely(draft, room.id, id, near));
    },
    click: () => select(store, [room.id]),
  };
}

/**
 * The corner moves by whole steps from where it was, so a size that suits the grid still does afterwards.
 * @type {(store: Store, start: Point, room: Room, corner: Point) => Gesture}
 */
export function dragCorner(store, start, room, corner) {
  const { rooms, tileSize } = store.state.draft;
  const held = toLevel(store.state.view, start);
  const { widthPx, heightPx } = room.dimensions;
  let { position, dimensions } = room;
  return {
    move(screen, free) {
      const step = free ? { x: tileSize, y: tileSize } : snapStep(tileSize);
      const pull = roundTo(minus(toLevel(store.state.view, screen), held), step);
      const width = Math.max(1, (widthPx + pull.x * corner.x) / tileSize);
      const height = Math.max(1, (heightPx + pull.y * corner.y) / tileSize);
      try {
        dimensions = grantedSize(tileSize, { width, height });
      } catch {
        // Past the library's limit, the room stays as large as it was last allowed to be.
        return;
      }
      position = plus(room.position, {
        x: corner.x < 0 ? widthPx - dimensions.widthPx : 0,
        y: corner.y < 0 ? heightPx - dimensions.heightPx : 0,
      });
      store.preview(rooms.map((other) => (other === room ? { ...room, position, dimensions } : other)));
    },
    drop() {
      if (dimensions.widthPx === widthPx && dimensions.heightPx === heightPx) return;
      const size = sizeInTiles({ dimensions }, tileSize);
      store.edit((draft) => resizeRoom(draft, room.id, { position, ...size }));
    },
  };
}
