// Copying rooms, with the links and hallways between them.
import { byId } from "../base/links.js";
import { plus, shifted } from "../base/rect.js";
import { hallwaysOf } from "../draft/hallways.js";
import { Json } from "../text/json.js";
import { change, freshName, roomOf, withIds } from "./change.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */

/**
 * The copies have all that the rooms have, but only their links to each other.
 * @type {(draft: Draft, ids: string[], offset: Point) => Draft}
 */
export function duplicateRooms(draft, ids, offset) {
  const chosen = byId(
    ids
      .map((id) => roomOf(draft, id))
      .filter((room) => !room.generated)
      .reverse(),
  );
  if (chosen.size === 0) throw new Error("A generated hallway is copied with the rooms that it joins. Select those.");
  const hallways = hallwaysOf(draft).filter(({ ends }) =>
    ends.some(({ id, other }) => chosen.has(id) && chosen.has(other)),
  );
  const models = new Set([...chosen.values(), ...hallways.flatMap(({ pieces, rooms }) => [...pieces, ...rooms])]);

  const taken = new Set(draft.rooms.map((room) => room.id));
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const { id } of models) {
    const name = freshName(id, taken);
    taken.add(name);
    names.set(id, name);
  }
  /** @type {(id: string) => string} */
  const copyOf = (id) => names.get(id) ?? id;

  // The hallways are copied whole, with all their rooms. The edit then carries them over as it does any other, and so
  // takes out the rooms that were not chosen.
  const copies = withIds({ ...draft, rooms: [...models].map((room) => shifted(room, offset)) }, copyOf);
  return change({ ...draft, rooms: [...draft.rooms, ...copies.rooms] }, (scenario) => {
    // Doors with one `edge` are unlocked and revealed as one, so the copies get numbers of their own.
    const edges = scenario.rooms.flatMap(({ doors }) => doors.map(({ json }) => json.get("edge")?.data));
    const edgeShift = edges.filter(Number.isInteger).reduce((most, edge) => Math.max(most, edge), 0) + 1;
    for (const { id, position, pinned } of chosen.values()) {
      const copy = scenario.add(copyOf(id), new Json(String(scenario.room(id).json)));
      copy.redirect((other) => (chosen.has(other) ? copyOf(other) : undefined));
      for (const { json } of copy.doors) {
        const edge = json.get("edge")?.data;
        if (Number.isInteger(edge)) json.set("edge", edge + edgeShift);
      }
      copy.json.set("playerStart", undefined);
      if (pinned) copy.json.set("position", plus(position, offset));
    }
  });
}
