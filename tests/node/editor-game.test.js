import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "doorwright";
import { Game } from "../../www/play/game.js";

const FRAME = 1 / 60;

/** A game in a hall, with a locked shop to its north. */
function gameHolding(held, lock = {}) {
  const shop = { connections: { south: "hall" }, locked: true, requires: ["iron", "brass"], ...lock };
  const rooms = { hall: { connections: { north: "shop" } }, shop };
  const game = new Game(generate({ startRoom: "hall", rooms }, { log: "none" }));
  game.held = held;
  game.step({ x: 0, y: 0 }, FRAME);
  return game;
}

test("a click on a far door asks for a key only if none of its keys is held", () => {
  for (const [game, message] of [
    [gameHolding(["tin"]), "Locked: it needs iron or brass."],
    [gameHolding(["brass"]), "You hold brass. Walk up to the door to unlock it."],
    [gameHolding(["brass"], { lockType: "pin" }), "Opened the pin lock, as if you knew the answer."],
  ]) {
    game.work(0);
    assert.equal(game.message, message);
  }
});

test("walking along the wall to a door never asks for the key that is held", () => {
  for (const x of [-1, -0.5, -0.2, 0, 0.2, 0.5, 1]) {
    const game = gameHolding(["brass"]);
    for (let frame = 0; frame < 180; frame++) {
      game.step({ x, y: -1 }, FRAME);
      assert.doesNotMatch(game.message, /needs/);
    }
  }
});
