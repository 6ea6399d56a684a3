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
  /** @param {import("../net/table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** What stands in the field, typed or remembered. */
  get #text() {
    return this.table.typedName ?? (this.table.people.length ? "" : preference("name"));
  }

  get name() {
    return this.#text.trim();
  }

  template() {
    const { view, may, people, offersKnock } = this.table;
    const isFirst = !people.length;
    const isShown = !view.tv && !view.table.full && (may("sit") || (isFirst && offersKnock));
    const [label, submit] = this.#way();
    const type = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.table.typedName = target.value;
      this.table.changed();
    };
    // A second name is required, or a double tap would seat a nameless player.
    return html`<form class="field-row sit-form" ?hidden=${!isShown} @submit=${attempt(submit)}>
      <label>
        <span>${isFirst ? t("Your name") : t("Someone else on this device")}</span>
        <input
          maxlength=${LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          placeholder=${isFirst ? plainName(spareName(this.table.view)) : ""}
          ?required=${!isFirst}
          .value=${live(this.#text)}
          @input=${type}
        >
      </label>
      <button class=${isFirst && !may("start") ? "primary" : ""}>${label}</button>
    </form>`;
  }

  /** @returns {[label: string, submit: () => unknown]} */
  #way() {
    const { table } = this;
    if (table.offersKnock) {
      const name = this.name || spareName(table.view);
      return [t("Knock"), () => table.send({ type: "knock", name })];
    }
    if (hasFreeSeat(table)) return [t("Sit down"), () => this.sit()];
    return [t("Join a team"), async () => (await import("./join-dialog.js")).openJoin(table)];
  }

  async sit() {
    const typed = this.name;
    const isFirst = !this.table.held.length;
    if (!(await this.table.send({ type: "sit", name: typed || spareName(this.table.view) })))
      return false;
    if (isFirst && typed) setPreference("name", typed);
    if (this.name === typed) this.table.typedName = undefined;
    this.table.changed();
    // A phone's keyboard would hide the new seat, and seem to ask for another name.
    if (matchMedia("(pointer: coarse)").matches && !this.#text) nameField()?.blur();
    return true;
  }
}

/** @returns {HTMLInputElement | null} */
export function nameField() {
  return document.querySelector(".sit-form input");
}
