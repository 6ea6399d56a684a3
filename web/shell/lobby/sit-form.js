import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { plainName, spareName } from "../names.js";
import { preference, setPreference } from "../preferences.js";
import { t } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { LONGEST_NAME } from "./name-input.js";
import { hasFreeSeat } from "./people.js";

/** The name field. Left empty, it gives a device's first player a name. */
export class SitForm {
  #name;

  /** @param {import("../net/table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.#name = table.held.length || table.waiting.length ? "" : preference("name");
  }

  /** What stands in the field, typed or remembered. */
  get name() {
    return this.#name.trim();
  }

  template(hidden = false) {
    const isFirst = !this.table.held.length && !this.table.waiting.length;
    const hasRoom = hasFreeSeat(this.table);
    const type = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#name = target.value;
      this.table.changed();
    };
    // A second name is required, or a double tap would seat a nameless player.
    return html`<form class="field-row sit-form" ?hidden=${hidden} @submit=${attempt(() => (hasRoom ? this.sit() : this.#join()))}>
      <label>
        <span>${isFirst ? t("Your name") : t("Someone else on this device")}</span>
        <input
          maxlength=${LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          placeholder=${isFirst ? plainName(spareName(this.table.view)) : ""}
          ?required=${!isFirst}
          .value=${live(this.#name)}
          @input=${type}
        >
      </label>
      <button class=${isFirst && !this.table.hasControls ? "primary" : ""}>${hasRoom ? t("Sit down") : t("Join a team")}</button>
    </form>`;
  }

  async #join() {
    const done = () => {
      this.#name = "";
      this.table.changed();
    };
    (await import("./join-dialog.js")).openJoin(this.table, { typed: this.name, done });
  }

  async sit() {
    const typed = this.name;
    const isFirst = !this.table.held.length;
    if (!(await this.table.send({ type: "sit", name: typed || spareName(this.table.view) })))
      return false;
    if (isFirst && typed) setPreference("name", typed);
    if (this.name === typed) this.#name = "";
    this.table.changed();
    // A phone's keyboard would hide the new seat, and seem to ask for another name.
    if (matchMedia("(pointer: coarse)").matches && !this.#name) nameField()?.blur();
    return true;
  }
}

/** @returns {HTMLInputElement | null} */
export function nameField() {
  return document.querySelector(".sit-form input");
}
