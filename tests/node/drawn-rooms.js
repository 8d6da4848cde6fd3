// Rooms for tests, drawn in text and saved as Tiled and LDtk would save them.

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

export const SHEET = {
  firstgid: 1,
  name: "sheet",
  image: "sheet.png",
  imagewidth: 256,
  imageheight: 256,
  tilewidth: 16,
  tileheight: 16,
  columns: 16,
  tilecount: 256,
};
export const BOX = ["#######", "#.....#", "#.....#", "#.....#", "#.....#", "#######"];
export const ELL = ["######  ", "#....#  ", "#....###", "#......#", "#......#", "#......#", "########"];
/** A scenario's room, which has two rows of wall at its top. */
export const OFFICE = ["#".repeat(10), "#".repeat(10), ...Array(7).fill("#........#"), "#".repeat(10)];

/** Each tile of the room is another of the sheet, so that any mix-up shows. */
export const tileLayer = (name, rows, letters) => ({
  type: "tilelayer",
  name,
  width: rows[0].length,
  height: rows.length,
  data: [...rows.join("")].map((letter, at) => (letters.includes(letter) ? at + 1 : 0)),
});

export const objectLayer = (name, ...objects) => ({
  type: "objectgroup",
  name,
  objects: objects.map((object, at) => ({ id: at + 1, ...object })),
});

/** `#` is wall, `.` is floor, `+` is a marked wall, and `D` is a mark with nothing under it. */
export const mapOf = (rows, ...layers) => ({
  width: rows[0].length,
  height: rows.length,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [SHEET],
  layers: [tileLayer("floor", rows, "."), tileLayer("walls", rows, "#+"), tileLayer("Doors", rows, "+D"), ...layers],
});

/** An LDtk project with a level for each of `rooms`, and a chest on the tile 2, 2 of each. */
export function projectOf(rooms) {
  const layer = (__identifier, __type, fields) => ({ __identifier, __type, __gridSize: 16, ...fields });
  const level = ([identifier, rows]) => {
    const [letters, width] = [[...rows.join("")], rows[0].length];
    const tiles = (of) =>
      letters.flatMap((letter, at) => {
        const px = [(at % width) * 16, Math.floor(at / width) * 16];
        return of.includes(letter) ? [{ px, t: at, f: 0 }] : [];
      });
    const fieldInstances = [{ __identifier: "gold", __type: "Int", __value: 5 }];
    const chest = {
      __identifier: "Chest",
      iid: "c",
      px: [40, 48],
      __pivot: [0.5, 1],
      width: 16,
      height: 16,
      fieldInstances,
    };
    const intGridCsv = letters.map((letter) => Number(letter === "#"));
    const layerInstances = [
      layer("Things", "Entities", { entityInstances: [chest] }),
      layer("Collisions", "IntGrid", { intGridCsv, __tilesetDefUid: 7, autoLayerTiles: tiles("#") }),
      layer("Ground", "Tiles", { __tilesetDefUid: 7, gridTiles: tiles(".") }),
    ];
    return { identifier, pxWid: 16 * width, pxHei: 16 * rows.length, fieldInstances: [], layerInstances };
  };
  const sheet = { uid: 7, identifier: "Sheet", relPath: "sheet.png", pxWid: 256, pxHei: 256, tileGridSize: 16 };
  const tilesets = [{ ...sheet, __cWid: 16, __cHei: 16, padding: 0, spacing: 0 }];
  return { defs: { tilesets, layers: [] }, levels: Object.entries(rooms).map(level) };
}

/** What a call gives, and the warnings that it reports. */
export function heard(call, input, options) {
  const warnings = [];
  const result = call(input, { ...options, onDiagnostic: ({ code, message }) => warnings.push(`${code}: ${message}`) });
  return [result, warnings];
}

export const layerOf = (map, name) => map.layers.find((layer) => layer.name === name);
export const gidAt = (map, name, x, y) => layerOf(map, name).data[y * map.width + x];
