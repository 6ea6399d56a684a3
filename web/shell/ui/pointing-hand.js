import { html } from "lit-html";

/** A gloved hand. The tip of its finger is at the middle of the top edge. */
export function pointingHand() {
  return html`<svg class="pointing-hand" viewBox="0 0 100 100" aria-hidden="true" stroke="var(--ink)"
    stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
    <path fill="var(--paper-bright)" d="M42 58V11c0-11 16-11 16 0v39-12c1-8 13-7 13 1v12-8c2-7 12-5 12
      2v9-4c2-6 11-4 11 2 0 15-1 23-8 33H48L26 58c-5-9 5-14 11-6z" />
    <path fill="var(--accent)" d="M45 85h44v12H45z" />
  </svg>`;
}
