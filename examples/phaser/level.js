// The keep's three floors: what they are made of, and how their doors behave.

import { generateFloors } from "doorwright";
import { addLevel, fetchTemplates } from "doorwright/phaser";
import { doorTexture } from "./art.js";

// A map's property `tags` says which room of a mission it may be. One with no tags may be any other room.
const TAGGED = ["porch", "throne", "shop", "vault", "den", "grotto"];
const OTHERS = "barracks cell cistern crypt forge garden hall library mess shrine store".split(" ");
const maps = [...TAGGED, ...OTHERS].map((name) => `${name}.tmx`);

export const art = { path: "rooms", templates: await fetchTemplates("rooms", maps), autotile: true };

const FLOORS = [
  { rooms: 10, locks: 1, smallKeys: 0, sideRooms: { shop: 1 } },
  { rooms: 14, locks: 1, smallKeys: 1, sideRooms: { shop: 1, treasure: 1, den: 1 } },
  { rooms: 18, locks: 2, smallKeys: 1, sideRooms: { shop: 1, treasure: 1, den: 1 } },
];

/** One seed always gives the same floors, so a saved game needs no more of them than that. */
export const floorsOf = (seed) =>
  generateFloors(
    FLOORS.map(({ rooms, ...mission }, at) => ({
      seed: at === 0 ? seed : undefined,
      templates: art.templates,
      tileSize: 16,
      rooms,
      mission: { ...mission, shortcuts: 1, secrets: 1 },
      // Each door is as wide as its marks in Tiled, and the throne room has only one pair of marks.
      doorWidth: "marks",
    })),
  );

/** Puts the floor of a run in the scene, as it was left. `hasGuards(room)` says whether a room is still to be cleared. */
export function addFloor(scene, run, { hasGuards, onSeal, say }) {
  const dungeon = floorsOf(run.seed)[run.floor];
  const { here } = run;
  const level = addLevel(scene, dungeon, {
    ...art,
    saved: here.doors,
    textures: doorTexture,
    onClick: () => false,
    onEvent({ type }) {
      if (type === "unlocked") say("The key turns.");
      if (type === "destroyed") say("A door gives way. The ogre is coming!");
    },
    onEnter({ room }, unit) {
      if (unit.name !== "player" || !hasGuards(room) || here.sealed.includes(room)) return;
      level.system.seal(room);
      here.sealed.push(room);
      onSeal(room);
    },
  });
  const { system } = level;

  function openClearedRooms() {
    for (const room of here.sealed) if (!hasGuards(room)) system.seal(room, false);
    here.sealed = here.sealed.filter(hasGuards);
  }

  function searchWalls(player) {
    for (const { doorProperties, body } of level.doors.filter((door) => door.doorProperties.hidden)) {
      if (!system.canSee(player, body.center)) continue;
      const distance = body.center.distance(player);
      if (distance < 20) system.reveal(doorProperties.id);
      if (distance < 56) say(distance < 20 ? "A hidden door!" : "The dog sniffs at the wall.");
    }
  }

  function update(player) {
    openClearedRooms();
    searchWalls(player);
  }

  return { ...level, dungeon, update };
}
