// Layouts in which only some rooms may move.
import { byId } from "../base/links.js";
import { restate } from "../draft/index.js";
import { continued, isLayoutFailure } from "../draft/library.js";
import { rewriteScenario } from "../text/scenario.js";

/** @import { Level } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */

/**
 * Lays out the `loose` rooms, pinned or not, round the rest. No pin is added or removed. Null if there is no way.
 * @type {(draft: Draft, loose: Set<string>) => Draft | null}
 */
export function refit(draft, loose) {
  const unpinned = rewriteScenario(draft.text, (scenario) => {
    for (const room of scenario.rooms) if (loose.has(room.id)) room.json.set("position", undefined);
  });
  const level = continued(holding(unpinned, draft, loose), draft);
  if (level.diagnostics.some(isLayoutFailure)) return null;
  const shown = byId(draft.rooms);
  const text = rewriteScenario(draft.text, (scenario) => {
    for (const { id, position, generated } of level.rooms)
      if (!generated && loose.has(id) && shown.get(id)?.pinned) scenario.room(id).json.set("position", position);
  });
  return withLayout(draft, text, level);
}

/**
 * The text with a pin for each room of the draft that is not `loose`. It is only for asking the library.
 * @type {(text: string, draft: Draft, loose: Set<string>) => string}
 */
export function holding(text, draft, loose) {
  const stood = byId(draft.written);
  return rewriteScenario(text, ({ rooms }) => {
    for (const { id, json } of rooms) {
      if (stood.has(id) && !loose.has(id) && !json.get("position")?.data) json.set("position", stood.get(id)?.position);
    }
  });
}

/** @type {(draft: Draft, text: string, level: Level) => Draft} */
export const withLayout = (draft, text, { rooms, tileSize }) => restate({ ...draft, rooms, tileSize }, text);
