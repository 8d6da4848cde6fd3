// The inspector's fields for one side of a door.
import { OPPOSITE, byId, isSameDoor, pairOf } from "../base/links.js";
import { requiredIds } from "../base/locks.js";
import { create, find, onClick, setShown, setText, suggest } from "../dom/index.js";
import { allowedSlots } from "../draft/ask.js";
import { linksThrough } from "../draft/hallways.js";
import { setDoorFlag, setDoorTerm, setOneWay, setSecret, setSideless, slideDoor, wayOf } from "../edits/index.js";
import { goTo, selectDoor } from "../tools/select.js";
import { mountFields, requiresIn } from "./fields.js";

/** @import { Door } from "../../src/js/index.js" */
/** @import { End } from "../base/links.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Field } from "./fields.js" */

/** @type {(flag: "locked" | "consumes") => Field<Door>} */
const flagField = (flag) => ({
  read: (door) => Boolean(door[flag]),
  write: (draft, door, { checked }) => setDoorFlag(draft, door, flag, checked),
});

/** @type {Record<string, Field<Door>>} */
const FIELDS = {
  "#door-sideless": {
    read: (door, draft) => linksAt(draft, door).every(({ id, other }) => draft.sideless.has(pairOf(id, other))),
    write: (draft, door, { checked }) =>
      linksAt(draft, door).reduce((next, end) => setSideless(next, end, checked), draft),
  },
  "#door-secret": {
    read: ({ secret }) => Boolean(secret),
    write: (draft, door, { checked }) => setSecret(draft, door, checked),
  },
  "#door-locked": flagField("locked"),
  "#door-lock-type": {
    read: ({ lockType }) => lockType ?? "",
    write: (draft, door, { value }) => setDoorTerm(draft, door, "lockType", value.trim() || undefined),
  },
  "#door-requires": {
    read: (door) => requiredIds(door).join(", "),
    write: (draft, door, { value }) => setDoorTerm(draft, door, "requires", requiresIn(value)),
  },
  "#door-consumes": flagField("consumes"),
};

/**
 * Returns the function that shows a door.
 * @type {(store: Store) => (door: Door) => void}
 */
export function mountDoorFields(store) {
  const showFields = mountFields(store, FIELDS, isSameDoor);
  const slots = find("#door-slot", HTMLSelectElement);
  const ways = find("#door-way", HTMLSelectElement);
  /** @type {Door} */
  let shown;

  onClick("#door-from", () => goTo(store, [shown.roomId]));
  onClick("#door-to", () => goTo(store, [shown.connectedRoom]));
  onClick("#door-other-side", () => {
    const other = store.state.report.doors.find((door) => door.id === shown.id && !isSameDoor(door, shown));
    if (other) selectDoor(store, other);
  });
  slots.addEventListener("change", () => {
    const slot = slots.value === "" ? null : Number(slots.value);
    store.edit((draft) => slideDoor(draft, shown.roomId, shown.direction, shown.connectedRoom, slot));
  });
  ways.addEventListener("change", () => {
    const way = /** @type {ReturnType<typeof wayOf>} */ (ways.value || null);
    store.edit((draft) => setOneWay(draft, shown, way));
    ways.value = wayOf(shown) ?? "";
  });
  suggest("#door-requires", () => store.state.draft.level.keys.map(({ id }) => id));

  return (door) => {
    const { roomId, direction, connectedRoom, locked } = (shown = door);
    setText("#door-from", `${roomId}, ${direction} wall`);
    setText("#door-to", connectedRoom);
    setText("#door-way [value=forth]", `Only into ${connectedRoom}`);
    setText("#door-way [value=back]", `Only into ${roomId}`);
    ways.value = wayOf(door) ?? "";
    showFields(door);
    setShown("#door-lock", locked);
    setShown("#door-sides", linksAt(store.state.draft, door).length > 0);
    // Working out the slots is too slow for every step of a drag.
    if (store.state.draft === store.committed) slots.replaceChildren(...slotOptions(store.committed, door));
  };
}

/**
 * The written links that end at a door. One between two pieces of hallway has none.
 * @type {(draft: Draft, door: Door) => End[]}
 */
function linksAt({ rooms }, { roomId: id, direction: side, connectedRoom: other }) {
  const shown = byId(rooms);
  const ends = [
    { id, side, other },
    { id: other, side: OPPOSITE[side], other: id },
  ];
  const own = ends.find((end) => !shown.get(end.id)?.generated);
  return own ? linksThrough(shown, own) : [];
}

/** @type {(draft: Draft, door: Door) => HTMLOptionElement[]} */
function slotOptions({ rooms, tileSize }, door) {
  const { roomId, direction, connectedRoom } = door;
  const settings = rooms.find(({ id }) => id === roomId)?.doors ?? [];
  const slot = settings.find(
    (one) => one.connectedRoom === connectedRoom && (one.direction ?? direction) === direction,
  )?.slot;
  const unit = direction === "north" || direction === "south" ? "Column" : "Row";
  const choices = new Set([...allowedSlots(rooms, door, tileSize), ...(slot === undefined ? [] : [slot])]);
  return [
    create("option", { value: "" }, "Automatic"),
    ...[...choices].map((one) => create("option", { value: String(one), selected: one === slot }, `${unit} ${one}`)),
  ];
}
