// The art of a game. A secret door is stitched as wall, so the map is stitched again when one is found.
import { withoutSecrets } from "../../src/js/art/secrets.js";
import { toTiled } from "../../src/js/index.js";
import { ArtPicture, originOf } from "../render/art.js";

/** @import { Dungeon, Level, Template } from "../../src/js/index.js" */
/** @import { Painter } from "../render/painter.js" */
/** @import { Game } from "./game.js" */

/**
 * Gives the function that draws it, and says whether it could.
 * @type {(game: Game, world: Level | Dungeon, templates: Record<string, Template>) => Promise<(painter: Painter) => boolean>}
 */
export async function artFor(game, world, templates) {
  async function stitch() {
    const seeming = withoutSecrets(world, (id) => game.doors.isHidden(id));
    const tiled = toTiled(seeming, { templates, autotile: true });
    return { picture: await ArtPicture.of(tiled), origin: originOf(tiled) };
  }
  let { map } = game;
  let shown = await stitch();
  return (painter) => {
    if (map !== game.map) stitch().then((next) => (shown = next));
    map = game.map;
    return shown.picture.hasImages && shown.picture.draw(painter, shown.origin);
  };
}
