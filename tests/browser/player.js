// Plays a dungeon to its goal in the page, by the keyboard. The keys for each frame are found beforehand on a twin of
// the game, and the page's clock gives every frame the same length, so that a slow machine walks the same way.
import { playthrough } from "doorwright";
import { Game } from "../../www/play/game.js";

/** In seconds: an exact fraction, which is a step of three eighths of a tile. */
const FRAME = 1 / 16;
const MOST_FRAMES = 5000;

function headingsThrough(dungeon) {
  const game = new Game(dungeon);
  const { tileSize } = dungeon.map;
  const headings = [];
  const middleOf = ({ rects: [{ x, y }] }) => ({ x: (x + 0.5) * tileSize, y: (y + 0.5) * tileSize });
  const { route } = playthrough(dungeon);
  const keys = route.flatMap((id) => dungeon.keys.filter(({ room }) => room === id));
  for (const target of [...new Set(keys), middleOf(dungeon.rooms.find(({ id }) => id === dungeon.goal))]) {
    for (const point of game.doors.findPath(game.position, target, { keys: game.held }).points) {
      for (;;) {
        const toward = (axis) => Math.sign(Math.trunc((point[axis] - game.position[axis]) / (0.2 * tileSize)));
        const heading = { x: toward("x"), y: toward("y") };
        if (heading.x === 0 && heading.y === 0) break;
        if (headings.push(heading) > MOST_FRAMES) throw new Error(`The player is stuck in ${game.room}.`);
        game.step(heading, FRAME);
      }
    }
  }
  return headings;
}

export async function playToGoal(editor, dungeon) {
  await editor.page.evaluate(
    (headings, seconds) => {
      let frame = 0;
      // The game reads the clock once a frame, just before it reads the keys.
      Object.defineProperty(document.timeline, "currentTime", {
        get() {
          const { x, y } = headings[frame - 1] ?? {};
          const held = { KeyW: y < 0, KeyA: x < 0, KeyS: y > 0, KeyD: x > 0 };
          for (const code in held) dispatchEvent(new KeyboardEvent(held[code] ? "keydown" : "keyup", { code }));
          return 1000 * seconds * frame++;
        },
      });
    },
    headingsThrough(dungeon),
    FRAME,
  );
  await editor.page.click("#play");
  await editor.page.waitForFunction(() => document.querySelector("#play-goal").textContent === "Finished", {
    timeout: 180_000,
  });
}
