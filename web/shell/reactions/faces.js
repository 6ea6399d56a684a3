// Drawn here, since an old TV may have no emoji.
import { html, svg } from "lit-html";
import { t } from "../texts.js";

/** @typedef {import("../net/table.js").ReactionName} ReactionName */

const HAND =
  "M-6 9C-9 4-12 0-10-1s4 2 5 3V-9q1.5-3 3 0v-2q1.5-3 3 0v1q1.5-3 3 0v3q1.5-3 3 0V6q0 8-7 8-4 0-6-5zM-2-9v8M1-10v9M4-7v6";

/** @param {string} lines @param {string} solid @param {string} [tears] */
const head = (lines, solid, tears = "") => svg`<circle class="skin" cx="16" cy="16" r="14" />
  <path d=${lines} /><path class="solid" d=${solid} /><path class="tear" d=${tears} />`;

const DRAWINGS = {
  clap: () => svg`<path class="skin" d=${HAND} transform="translate(20 18) rotate(14) scale(.9)" />
    <path class="skin" d=${HAND} transform="translate(14 19) rotate(-24) scale(.9)" />
    <path class="spark" d="M3 7L1 5M15 4V1M28 6l2-3" />`,
  laugh: () => head("M8 13q3-5 6 0M18 13q3-5 6 0", "M8 18h16c-1 10-15 10-16 0z"),
  wow: () =>
    head(
      "M8 8q2-2 5-1M19 7q3-1 5 1",
      "M11 11a1.5 2 0 1 0 .1 0M21 11a1.5 2 0 1 0 .1 0M16 18a3.2 4 0 1 0 .1 0",
    ),
  think: () =>
    head("M8 11h6M18 8q3-3 6 0M12 23l9-2", "M12 13a1.3 1.3 0 1 0 .1 0M21 11a1.5 2 0 1 0 .1 0"),
  "oh-no": () =>
    head(
      "M7 12l6-3M25 12l-6-3",
      "M11 14a1.3 1.3 0 1 0 .1 0M21 14a1.3 1.3 0 1 0 .1 0M11 25c1-7 9-7 10 0z",
      "M26 16c7 9-7 9 0 0z",
    ),
  heart: () => svg`<path class="heart" d="M16 29C-9 13 8-4 16 9c8-13 25 4 0 20z" />`,
};

export const REACTIONS = /** @type {ReactionName[]} */ (Object.keys(DRAWINGS));

/** @param {ReactionName} reaction */
export function face(reaction) {
  return html`<svg class="face" viewBox="0 0 32 32" aria-hidden="true">${DRAWINGS[reaction]()}</svg>`;
}

/** @param {ReactionName} reaction */
export function reactionName(reaction) {
  return {
    clap: t("Well played!"),
    laugh: t("Ha ha!"),
    wow: t("Wow!"),
    think: t("Hmm…"),
    "oh-no": t("Oh no!"),
    heart: t("Love it!"),
  }[reaction];
}
