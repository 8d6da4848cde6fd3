// What all parts of a picture share. Whatever the size of the world's tiles, one is TILE wide there.

export const TILE = 32;
export const COLOURS = {
  route: "#1c62c9",
  error: "#cf1f45",
  warning: "#b36b00",
  ink: "#1d2636",
  muted: "#58647a",
  wall: "#56647f",
};
