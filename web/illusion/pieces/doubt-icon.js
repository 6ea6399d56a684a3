import { html } from "lit-html";

/** A magnifying glass, by which a child who cannot read knows the button to doubt with. */
export function doubtIcon() {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M10 2a8 8 0 1 0 .1 0M16 16l6 6M10 6v4M10 13.7v.1" />
  </svg>`;
}
