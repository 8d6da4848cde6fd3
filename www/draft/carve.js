// All that the editor shows of one dungeon, worked out in one go so that a worker can do it.
import { generateDungeon, playthrough, toTiled, validate } from "../../src/js/index.js";

/** @import { Diagnostic, Dungeon, Playthrough, Template, TiledMap } from "../../src/js/index.js" */

/**
 * @typedef {object} Order
 * @property {string} text The config.
 * @property {boolean} isWhole False if it stops before the last pass.
 * @property {Record<string, Template>} [art] With these, the dungeon is also stitched.
 */

/**
 * @typedef {object} Outcome
 * @property {Diagnostic[]} diagnostics
 * @property {Dungeon} [dungeon] Missing if not even the first pass ran.
 * @property {Diagnostic[]} [checks] What `validate` finds.
 * @property {Playthrough} [play]
 * @property {TiledMap} [tiled]
 */

/** @type {(order: Order) => Outcome} */
export function carve({ text, isWhole, art }) {
  const dungeon = generateDungeon(text);
  const diagnostics = [...dungeon.diagnostics];
  if (!dungeon.passes?.length || dungeon.map.tiles.length === 0) return { diagnostics };
  const outcome = { diagnostics, dungeon, checks: validate(dungeon).diagnostics };
  if (!isWhole) return outcome;
  return { ...outcome, play: playthrough(dungeon), tiled: art && stitched(dungeon, art, diagnostics) };
}

/**
 * Art that cannot be stitched costs the picture, and not the dungeon.
 * @type {(dungeon: Dungeon, templates: Record<string, Template>, found: Diagnostic[]) => TiledMap | undefined}
 */
function stitched(dungeon, templates, found) {
  try {
    return toTiled(dungeon, { templates, autotile: true, onDiagnostic: (diagnostic) => found.push(diagnostic) });
  } catch (error) {
    const message = `The art cannot be shown. ${/** @type {Error} */ (error).message}`;
    found.push({ code: "art-left-out", severity: "warning", message, rooms: [] });
    return undefined;
  }
}
