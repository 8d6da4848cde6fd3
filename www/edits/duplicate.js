// Copying rooms, with the links and hallways between them.
import { byId } from "../base/links.js";
import { hallwaysOf } from "../draft/hallways.js";
import { Json } from "../text/json.js";
import { change, freshName, roomOf, withIds } from "./change.js";

/** @import { Point, Room } from "../../src/js/index.js" */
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
  /** @type {(point: Point) => Point} */
  const shifted = ({ x, y }) => ({ x: x + offset.x, y: y + offset.y });
  // Doors with one `edge` are unlocked and revealed as one, so the copies get numbers of their own.
  const edges = [...draft.rooms, ...draft.written].flatMap(({ doors = [] }) => doors.flatMap(({ edge }) => edge ?? []));
  const edgeShift = edges.reduce((most, edge) => Math.max(most, edge), 0) + 1;
  /** @type {(room: Room) => Room} */
  const renumbered = (room) => {
    const doors = room.doors?.map((door) => (door.edge == null ? door : { ...door, edge: door.edge + edgeShift }));
    return doors ? { ...room, doors } : room;
  };

  // The hallways are copied whole, with all their rooms. The edit then carries them over as it does any other, and so
  // takes out the rooms that were not chosen.
  const copies = withIds(
    {
      ...draft,
      rooms: [...models].map((room) => ({ ...renumbered(room), position: shifted(room.position) })),
      written: draft.written.filter(({ id }) => names.has(id)).map(renumbered),
      scenarioDiagnostics: hallways.flatMap((hallway) => hallway.diagnostics),
    },
    copyOf,
  );
  const doubled = {
    ...draft,
    rooms: [...draft.rooms, ...copies.rooms],
    written: [...draft.written, ...copies.written],
    scenarioDiagnostics: [...draft.scenarioDiagnostics, ...copies.scenarioDiagnostics],
  };
  return change(doubled, (scenario) => {
    for (const { id, position } of chosen.values()) {
      const copy = scenario.add(copyOf(id), new Json(String(scenario.room(id).json)));
      copy.redirect((other) => (chosen.has(other) ? copyOf(other) : undefined));
      for (const { json } of copy.doors) {
        const edge = json.get("edge")?.data;
        if (Number.isInteger(edge)) json.set("edge", edge + edgeShift);
      }
      copy.json.set("playerStart", undefined);
      copy.json.set("position", shifted(position));
    }
  });
}
