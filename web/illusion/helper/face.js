import { html, svg } from "lit-html";
import "./face.css";

/** @typedef {"asking" | "happy" | "doubtful"} Mood */

const eyes = (/** @type {number} */ x) =>
  svg`<path d="M${x} 43v4M${x + 22} 43v4" stroke-width="7" />`;

/** Each differs in its eyes, mouth and outline, and not in colour alone. */
const FEATURES = {
  asking: () => svg`${eyes(39)}<path d="M42 59q8 7 16 0" />`,
  happy: () => svg`<path class="rays" d="M50 3v6M20 13l5 6M80 13l-5 6M4 40l8 1M96 40l-8 1" />
    <path d="M32 44q6-10 12 0M56 44q6-10 12 0" />
    <path d="M35 54h30c-2 19-28 19-30 0z" fill="currentColor" />`,
  doubtful: () => svg`${eyes(39)}<path d="M32 35l11-3M55 28q7-4 13 3M37 64q6-8 13-3t13-1" />
    <path class="rays" d="M82 16c0-11 15-10 13 0-1 5-7 5-8 11M86 35v.1" />`,
};

/** The child's helper: the bulb of its seat's mark, with a face. @param {Mood} mood */
export function face(mood) {
  return html`<svg class="ill-face ${mood}" viewBox="0 0 100 100" aria-hidden="true">
    <path class="socket" d="M39 80h22v10q0 7-11 7t-11-7zM39 88h22" />
    <path class="glass" d="M37 81q0-5-6-9a32 32 0 1 1 38 0q-6 4-6 9z" />
    ${FEATURES[mood]()}
  </svg>`;
}
