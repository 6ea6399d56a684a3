import { h } from "./dom.js";

/** A word in letter tiles. @param {string} word */
export function tiles(word) {
  const letters = [...word].map((letter) => h("span", null, letter));
  return h(
    "span",
    { class: "tiles", role: "img", "aria-label": word, "--count": letters.length },
    letters,
  );
}
