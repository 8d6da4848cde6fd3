const [CAP, PIER, AISLE] = ["###+++###", "##.....##", "++.....++"];

/** The config of a hall and a vault, whose one door is three tiles wide and four deep and has these rules. */
export const thickRooms = (rules) => ({
  seed: 1,
  log: "none",
  walls: "separate",
  templates: { thick: { rows: [CAP, CAP, PIER, AISLE, AISLE, AISLE, PIER, CAP, CAP] } },
  rooms: [{ id: "hall" }, { id: "vault" }],
  edges: [{ from: "hall", to: "vault", width: 3, ...rules }],
});
