// Which way the player wants to go: by the arrows or WASD, or by dragging a finger or the mouse anywhere.

const KEYS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
};
/** How far a drag goes for full speed, in CSS pixels. */
const THROW = 36;

const [area, stick] = ["view", "stick"].map((id) => document.getElementById(id));
const held = new Set();
let drag = null;

addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());

area.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
  drag = { pointerId, clientX, clientY, x: 0, y: 0 };
  stick.style.translate = `${clientX}px ${clientY}px`;
  showStick();
});
addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (pointerId !== drag?.pointerId) return;
  Object.assign(drag, atMostOne((clientX - drag.clientX) / THROW, (clientY - drag.clientY) / THROW));
  showStick();
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, ({ pointerId }) => {
    if (pointerId === drag?.pointerId) drag = null;
    showStick();
  });
}

function showStick() {
  stick.hidden = !drag;
  if (drag) stick.firstElementChild.style.translate = `${THROW * drag.x}px ${THROW * drag.y}px`;
}

function atMostOne(x, y) {
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}

/** `{ x, y }`, of a length up to 1. */
export function heading() {
  const is = (way) => KEYS[way].some((code) => held.has(code));
  return drag ?? atMostOne(is("right") - is("left"), is("down") - is("up"));
}
