// The game's pictures, as rows of pixels. Each letter is a colour.

const COLOURS = {
  k: "#1b1622",
  s: "#f0c39a",
  b: "#3d7be0",
  y: "#ffd95a",
  o: "#d98a34",
  w: "#fff6e0",
  g: "#5f9e4a",
  r: "#e0453a",
  n: "#6b4426",
};

const PICTURES = {
  player: "..bbbb... .bbbbbb.. .bskskb.. .bssssb.. ..bbbb... .bbbbbbsn .sbbbb.yw ..bbbb.yy ..k..k...",
  dog: ".....n..n .....oooo o....okok o....owwk .oooorrr. .ooooow.. .oooooo.. .w.w.w.w.",
  ogre: "..gggg..nn .grggrg.nn .gggggg.nn .gwkkwg..n gggggggggn gnnnnnng.n g.nnnn.... ..nnnn.... .gg..gg...",
  key: "yyy..... y.yyyyyy yyy..o.o",
  crown: "y...y...y yy.yyy.yy yyyyyyyyy yryybyyry ooooooooo",
};

const SCALE = 3;

export function drawArt(textures) {
  if (textures.exists("tiles")) return;
  for (const [key, picture] of Object.entries(PICTURES)) {
    const rows = picture.split(" ");
    const texture = textures.createCanvas(key, rows[0].length * SCALE, rows.length * SCALE);
    rows.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        texture.context.fillStyle = COLOURS[letter] ?? "transparent";
        texture.context.fillRect(x * SCALE, y * SCALE, SCALE, SCALE);
      }),
    );
    texture.refresh();
  }

  // A flagstone, and beside it a wall of bricks.
  const tiles = textures.createCanvas("tiles", 64, 32);
  const fill = (colour, ...rect) => {
    tiles.context.fillStyle = colour;
    tiles.context.fillRect(...rect);
  };
  fill("#a8926c", 0, 0, 32, 32);
  fill("#c2ab80", 1, 1, 30, 30);
  fill("#b59e75", 7, 20, 6, 2);
  fill("#b59e75", 21, 8, 3, 2);
  fill("#35334a", 32, 0, 32, 32);
  for (const y of [0, 16]) {
    for (const x of [33, 49]) fill("#66648a", x, y + 1, 14, 6);
    for (const [x, width] of [
      [32, 7],
      [41, 14],
      [57, 7],
    ])
      fill("#595779", x, y + 9, width, 6);
  }
  tiles.refresh();
}
