// Generated hallways are on the screen but not in the text, so an edit has to carry them over to the next draft.
import { generate } from "../../src/js/index.js";
import { OPPOSITE, SIDES, alongWall, byId, endsOf, lists, neighbours } from "../base/links.js";
import { lockOf } from "../base/locks.js";
import { pinnedScenario } from "./pinned.js";
import { place } from "./report.js";

/** @import { Diagnostic, Room, Side } from "../../src/js/index.js" */
/** @import { End } from "../base/links.js" */
/** @import { Draft } from "./index.js" */

/**
 * @typedef {object} Hallway
 * @property {Room[]} pieces Generated rooms that are joined to each other.
 * @property {Room[]} rooms The rooms that it opens on.
 * @property {End[]} ends The written links that go through it.
 * @property {Diagnostic[]} diagnostics
 */

/** An edit waits for the routing, so it gets far fewer steps than a layout. */
const ROUTING_STEPS = 2_000_000;

/** @type {(draft: Pick<Draft, "rooms" | "written" | "scenarioDiagnostics">) => Hallway[]} */
export function hallwaysOf({ rooms, written, scenarioDiagnostics }) {
  const [shown, linked] = [byId(rooms), byId(written)];
  const notes = scenarioDiagnostics.filter(({ code }) => code === "hallway-added" || code === "hallways-cross");
  const unseen = new Set(rooms.filter((room) => room.generated));
  const hallways = [];
  for (const first of unseen) {
    const joined = new Set([first]);
    for (const room of joined) {
      if (unseen.delete(room)) for (const id of neighbours(room)) joined.add(/** @type {Room} */ (shown.get(id)));
    }
    const ids = new Set([...joined].map((room) => room.id));
    const pieces = [...joined].filter((room) => room.generated);
    const opened = [...joined].filter((room) => !room.generated);
    /** @type {(id: string, side: Side) => boolean} */
    const opensOn = (id, side) => pieces.some((piece) => lists(shown.get(id), side, piece.id));
    const ends = opened.flatMap((room) =>
      endsOf(linked.get(room.id) ?? room).filter(
        ({ side, other }) => !lists(room, side, other) && opensOn(room.id, side) && opensOn(other, OPPOSITE[side]),
      ),
    );
    const diagnostics = notes.filter((note) => note.rooms.every((id) => ids.has(id)));
    hallways.push({ pieces, rooms: opened, ends, diagnostics });
  }
  return merged(hallways);
}

/**
 * Nothing says which of two hallways between the same walls a link goes through, so they count as one.
 * @type {(hallways: Hallway[]) => Hallway[]}
 */
function merged(hallways) {
  const result = new Set(hallways);
  /** @type {Map<string, Hallway>} */
  const owners = new Map();
  for (const hallway of hallways) {
    for (const rival of new Set(hallway.ends.flatMap((end) => owners.get(JSON.stringify(end)) ?? []))) {
      result.delete(rival);
      hallway.pieces.push(...rival.pieces);
      hallway.rooms = [...new Set([...hallway.rooms, ...rival.rooms])];
      hallway.ends = [...new Map([...hallway.ends, ...rival.ends].map((end) => [JSON.stringify(end), end])).values()];
      hallway.diagnostics = [...new Set([...hallway.diagnostics, ...rival.diagnostics])];
    }
    for (const end of hallway.ends) owners.set(JSON.stringify(end), hallway);
  }
  return [...result];
}

/**
 * Puts the hallways of `draft` among the next draft's `rooms`. Those that no longer fit are routed again.
 * @type {(draft: Draft, rooms: Room[]) => { rooms: Room[], diagnostics: Diagnostic[] }}
 */
export function carryHallways(draft, rooms) {
  if (!draft.rooms.some((room) => room.generated)) return { rooms, diagnostics: [] };
  const [before, now] = [byId(draft.written), byId(rooms)];
  const all = hallwaysOf(draft).filter(({ pieces }) => !pieces.some(({ id }) => now.has(id)));
  /** @type {(end: End) => boolean} */
  const remains = ({ id, side, other }) => lists(now.get(id), side, other);
  /** @type {(hallway: Hallway) => boolean} */
  const hasSameTerms = (hallway) =>
    hallway.rooms.every(({ id }) => termsOf(hallway, before, id) === termsOf(hallway, now, id));
  const usable = all.flatMap((hallway) => narrowed(hallway, hallway.ends.filter(remains))).filter(hasSameTerms);
  const sound = usable.filter((hallway) => all.includes(hallway));
  const faults = place(graft(rooms, sound), draft.tileSize).diagnostics;
  const blamed = new Set(faults.flatMap((fault) => (fault.severity === "error" ? fault.rooms : [])));
  const kept = sound.filter(({ pieces }) => !pieces.some(({ id }) => blamed.has(id)));
  const ends = all.flatMap((hallway) => (kept.includes(hallway) ? [] : hallway.ends.filter(remains)));
  const routed = ends.length > 0 ? route(graft(rooms, kept), ends, draft.tileSize) : [];
  // With no way through, the old hallway stays. If it is seen not to fit, the next edit tries again.
  const hallways = routed ? [...kept, ...routed] : usable;
  return { rooms: graft(rooms, hallways), diagnostics: [...new Set(hallways.flatMap((one) => one.diagnostics))] };
}

/**
 * A hallway without its doors to the rooms that no longer use it, or nothing if none does.
 * @type {(hallway: Hallway, ends: End[]) => Hallway[]}
 */
function narrowed(hallway, ends) {
  if (ends.length === hallway.ends.length) return [hallway];
  if (ends.length === 0) return [];
  const ids = new Set([...ends, ...hallway.pieces].map(({ id }) => id));
  const pieces = hallway.pieces.map((piece) => {
    const walls = SIDES.map((side) => [side, piece.connections[side]?.filter((id) => ids.has(id)) ?? []]);
    const connections = Object.fromEntries(walls.filter(([, wall]) => wall.length > 0));
    return {
      ...piece,
      connections,
      ...(piece.doors && { doors: piece.doors.filter((door) => ids.has(door.connectedRoom)) }),
    };
  });
  const rooms = hallway.rooms.filter(({ id }) => ids.has(id));
  const diagnostics = hallway.diagnostics.filter((note) => note.rooms.every((id) => ids.has(id)));
  return [{ pieces, rooms, ends, diagnostics }];
}

/**
 * What of a room's own the library may have built into a hallway's doors.
 * @type {(hallway: Hallway, written: Map<string, Room>, id: string) => string}
 */
function termsOf({ pieces, ends }, written, id) {
  const room = written.get(id);
  const own = ends.filter((end) => end.id === id);
  const doors = room?.doors?.filter((door) => own.some(({ other }) => other === door.connectedRoom)) ?? [];
  const mayLockBothWays = room?.locked && (doors.length > 0 || own.some(({ other }) => written.get(other)?.locked));
  const sharesLock = own.length > 1 || mayLockBothWays || pieces.some((piece) => piece.doors);
  return JSON.stringify([doors, sharesLock && lockOf(room ?? {})]);
}

/**
 * Asks for hallways in a scenario that has every room pinned and only these links. Null if there is no way.
 * @type {(rooms: Room[], ends: End[], tileSize: number) => Hallway[] | null}
 */
function route(rooms, ends, tileSize) {
  const written = rooms.map((room) => ({ ...room, connections: /** @type {Room["connections"]} */ ({}) }));
  const index = byId(written);
  for (const { id, side, other } of ends) {
    const { connections } = /** @type {Room} */ (index.get(id));
    (connections[side] ??= []).push(other);
  }
  const scenario = { ...pinnedScenario(written, tileSize), startRoom: ends[0].id };
  const level = generate(scenario, { maxSteps: ROUTING_STEPS, log: "none" });
  if (level.diagnostics.some((found) => found.severity === "error" && found.code !== "unreachable-room")) return null;
  return hallwaysOf({ rooms: level.rooms, written, scenarioDiagnostics: level.diagnostics });
}

/** @type {(rooms: Room[], hallways: Hallway[]) => Room[]} */
function graft(rooms, hallways) {
  const all = [...rooms, ...hallways.flatMap((hallway) => hallway.pieces)];
  const index = byId(all);
  for (const { pieces, rooms: opened, ends } of hallways) {
    /** @type {(id: string) => boolean} */
    const isPiece = (id) => pieces.some((piece) => piece.id === id);
    for (const model of opened) {
      const room = /** @type {Room} */ (index.get(model.id));
      const connections = { ...room.connections };
      for (const side of SIDES.filter((side) => model.connections[side]?.some(isPiece))) {
        const known = model.connections[side] ?? [];
        /** @type {(other: string) => boolean} */
        const isDirect = (other) => !ends.some((end) => end.id === room.id && end.side === side && end.other === other);
        const wall = [...(connections[side] ?? []).filter(isDirect), ...known.filter(isPiece)];
        const isAsKnown = wall.length === known.length && wall.every((id) => known.includes(id));
        connections[side] = isAsKnown ? known : wall.sort(alongWall(side, (id) => index.get(id)?.position));
      }
      const doors = [
        ...(room.doors ?? []).filter((door) => Object.values(connections).flat().includes(door.connectedRoom)),
        ...(model.doors ?? []).filter((door) => isPiece(door.connectedRoom)),
      ];
      index.set(room.id, { ...room, connections, ...((room.doors || doors.length > 0) && { doors }) });
    }
  }
  const first = byId(all);
  return all.map((room) => (first.get(room.id) === room && index.get(room.id)) || room);
}
