// Darkness over the level, one pixel to a tile, lifted wherever the lantern's light reaches.

import { toTileMap } from "doorwright";

const RADIUS = 11;
const REMEMBERED = 0.82;
const FADE_MS = 90;

/** Returns the function to call on each frame with the lantern's position. */
export function addLight(scene, level, system) {
  const { width, height, tileSize, origin } = toTileMap(level);
  const texture = scene.textures.exists("dark")
    ? scene.textures.get("dark")
    : scene.textures.createCanvas("dark", width, height);
  scene.add.image(origin.x, origin.y, texture).setOrigin(0).setScale(tileSize).setDepth(1e6);
  const pixels = new ImageData(width, height);
  const shown = new Float32Array(width * height).fill(1);
  const unlit = shown.slice();

  return (lantern, ms) => {
    const wanted = unlit.slice();
    for (const { x, y } of system.fieldOfView(lantern, RADIUS)) {
      const distance = Math.hypot(
        x + 0.5 - (lantern.x - origin.x) / tileSize,
        y + 0.5 - (lantern.y - origin.y) / tileSize,
      );
      wanted[y * width + x] = REMEMBERED * Math.min(1, distance / RADIUS) ** 1.5;
      unlit[y * width + x] = REMEMBERED;
    }
    wanted.forEach((darkness, index) => {
      shown[index] += (darkness - shown[index]) * (1 - Math.exp(-ms / FADE_MS));
      pixels.data[index * 4 + 3] = 255 * shown[index];
    });
    texture.context.putImageData(pixels, 0, 0);
    texture.refresh();
  };
}
