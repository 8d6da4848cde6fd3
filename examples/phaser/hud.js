// What lies over the game, in HTML: the player's belongings, a caption and the menu.

const $ = (id) => document.getElementById(id);
const icons = (name, count) => `<i class="${name}"></i>`.repeat(count);
let shown, fading;

export function showRun({ floor, hearts, maxHearts, coins, here: { keys } }) {
  const html = `<p>${icons("heart", hearts)}${icons("heart lost", maxHearts - hearts)}</p>
    <p>${keys.map((key) => icons(key === "small" ? "small" : "key", 1)).join("")}${icons("coin", 1)}${coins}</p>
    <p>Floor ${floor + 1}</p>`;
  if (html !== shown) $("belongings").innerHTML = shown = html;
}

export function say(text) {
  $("caption").textContent = text;
  $("caption").className = "shown";
  clearTimeout(fading);
  fading = setTimeout(() => ($("caption").className = ""), 3000);
}

/** `choices` has a function for each button, by its label. */
export function showMenu(title, choices) {
  $("title").textContent = title;
  const buttons = Object.entries(choices).map(([textContent, choose]) => {
    const onclick = () => {
      $("menu").close();
      choose();
    };
    return Object.assign(document.createElement("button"), { textContent, onclick });
  });
  $("choices").replaceChildren(...buttons);
  $("menu").show();
}

/** Calls `pause` for the button or for Escape. */
export function onPause(pause) {
  const ask = () => $("menu").open || pause();
  $("pause").onclick = ask;
  onkeydown = ({ code }) => void (code === "Escape" && ask());
}
