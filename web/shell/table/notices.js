import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { withNames } from "../names.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { tone } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { needs } from "./needs.js";
import { NewsReader } from "./news.js";
import { requests } from "./requests.js";

/** @import {Table} from "../net/table.js" @import {Notice} from "./needs.js" */

/** @param {Table} table @param {Notice} notice @param {() => void} [dismiss] */
export function noticeLine(table, { text, offers, kind, optional }, dismiss) {
  const buttons = offers.map(([label, deed], index) =>
    button(label, typeof deed === "function" ? deed : () => table.send(deed), {
      class: index || kind === "calm" ? undefined : "primary",
    }),
  );
  const line = html`<div class="notice ${kind}">
    <p>${withNames(text)}</p>
    ${buttons.length ? html`<div class="actions">${buttons}</div>` : null}
    ${optional && dismiss ? button(t("Close"), dismiss, { class: "quiet folded", icon: "close" }) : null}
  </div>`;
  // Keyed, so that a press that began on one notice never answers the next.
  return keyed(JSON.stringify([text, offers[0]]), line);
}

/** One line above the lobby or the game, for whatever needs an answer or has been done to this device. */
export class Notices {
  /** @type {string[]} */
  #dismissed = [];
  /** What this device has lost. It stands until it is closed, or overtaken. */
  #shownNews = "";
  /** @type {string[]} */
  #requests = [];
  /** @type {import("../contract.js").View | undefined} */
  #view;
  /** How many people and requests this device has. */
  #part = 0;
  #news = new NewsReader();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** Call it for each view. */
  update() {
    const { table } = this;
    const { view } = table;
    if (view === this.#view) return;
    const before = this.#view ?? view;
    this.#view = view;
    const asked = [...requests(table)].map(({ text }) => text);
    const fresh = before === view ? [] : asked.filter((text) => !this.#requests.includes(text));
    this.#requests = asked;

    const told = this.#news.read(view);
    const textsOf = (/** @type {boolean} */ stays) =>
      told.filter(({ staysShown }) => staysShown === stays).map(({ text }) => text);
    const [staying, brief] = [textsOf(true), textsOf(false)];
    const part = table.people.length + table.asked.length;
    const hasMovedOn = view.game_number !== before.game_number || part > this.#part;
    this.#part = part;
    if (told.length || hasMovedOn) this.#shownNews = staying.join(" ");
    if (fresh.length) tone({ pitch: 523, to: 659 });
    // A dialog covers the line.
    const passing = document.querySelector("dialog[open]")
      ? [...brief, ...staying, ...fresh]
      : brief;
    if (passing.length) toast(passing.join(" "));
  }

  template() {
    const { table } = this;
    const all = [...needs(table)];
    // A notice that has passed and comes again is shown again.
    this.#dismissed = this.#dismissed.filter((old) => all.some(({ text }) => text === old));
    const next = all.find(({ text }) => !this.#dismissed.includes(text));
    const shownNews = this.#shownNews
      ? { text: this.#shownNews, offers: [], optional: true }
      : undefined;
    const notice = next && !next.optional ? next : (shownNews ?? next);
    const dismiss = () => {
      if (notice === shownNews) this.#shownNews = "";
      else if (notice) this.#dismissed.push(notice.text);
      table.changed();
    };
    return html`<div class="notices" aria-live="polite">${notice && noticeLine(table, notice, dismiss)}</div>`;
  }
}
