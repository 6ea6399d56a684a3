import { html } from "lit-html";
import { attempt } from "./controls.js";
import { element } from "./render.js";

/** A hidden field, which asks for a JSON file when it is clicked. @param {(file: File) => Promise<void>} open */
export function jsonPicker(open) {
  const picked = attempt(async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await open(file);
  });
  /** @type {HTMLInputElement} */
  const picker = element(
    html`<input type="file" accept=".json,application/json" hidden @change=${picked}>`,
  );
  return picker;
}
