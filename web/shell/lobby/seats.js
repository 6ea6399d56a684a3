import { preference, setPreference } from "../preferences.js";
import { t, tn } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { live } from "../ui/live-part.js";
import { seatTag } from "../ui/seat-tag.js";

/** @typedef {import("../net/table.js").Table} Table */

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 5;
/** The server has the real limit; this one only keeps a pasted book out of the socket. */
export const NAME_FIELD = { maxlength: 200, autocomplete: "off", autocapitalize: "words" };

/** @param {string} level */
export function levelName(level) {
  const names = { random: t("Random"), easy: t("Easy"), normal: t("Normal"), expert: t("Expert") };
  return /** @type {Record<string, string>} */ (names)[level] ?? level;
}

/** The evening's score. @param {number} wins */
export function crowns(wins) {
  const label = { role: "img", "aria-label": tn("{n} win", "{n} wins", wins) };
  return h("span", { class: "crowns", ...label }, icon("crown"), wins);
}

/** @param {Table} table @param {number} number */
function place(table, number) {
  const { view } = table;
  const { id, bot, device, wins } = view.seats[number];
  const notes = [
    bot && levelName(bot),
    device === view.device && t("You"),
    number === view.seats.findIndex((seat) => seat.device === view.table.host) && t("Host"),
  ];
  const parts = [
    seatTag(view, number),
    h("small", null, notes.filter(Boolean).join(" · ")),
    wins > 0 && crowns(wins),
  ];
  if (bot && !table.isHost) return h("div", { class: "place" }, parts);
  const onclick = attempt(async () => (await import("./seat-dialog.js")).openSeat(table, id));
  const control = { class: "place quiet", onclick, "aria-haspopup": "dialog", "data-focus": id };
  return h("button", control, parts, (table.isHost || device === view.device) && icon("edit"));
}

/** @param {Table} table @param {() => void} [onFree] shows the free seats too, and hears a tap on one */
export function seatList(table, onFree) {
  const free = () =>
    h(
      "li",
      { class: "place free", "aria-hidden": true, onclick: onFree },
      h("small", null, t("Free seat")),
    );
  return live(
    table,
    (view) => [view.seats, view.away, view.table.host],
    ({ seats }) =>
      h(
        "ol",
        { class: "seat-list" },
        seats.map((_, number) => h("li", null, place(table, number))),
        onFree && Array.from({ length: MOST_SEATS - seats.length }, free),
      ),
  );
}

/** The name field. Left empty, it gives a device's first player a name. */
export class SitForm {
  #field = h("input", NAME_FIELD);
  /** Whether a name has been typed and not yet seated. */
  isTyped = false;

  /** @param {Table} table @param {() => void} [onSeated] */
  constructor(table, onSeated) {
    this.table = table;
    if (!table.held.length) this.#field.value = preference("name");
    this.#field.oninput = () => {
      this.isTyped = !!this.#field.value.trim();
    };
    const isFirst = () => !table.held.length;
    const label = live(
      table,
      () => [isFirst(), this.#spareName()],
      () => {
        this.#field.placeholder = isFirst() ? this.#spareName() : "";
        // Or a double tap would seat a second, nameless player.
        this.#field.required = !isFirst();
        return isFirst() ? t("Your name") : t("Someone else on this device");
      },
    );
    const submit = live(table, isFirst, () =>
      h("button", { class: isFirst() && "primary", "data-focus": "sit" }, t("Sit down")),
    );
    const onsubmit = attempt(async () => (await this.sit()) && onSeated?.());
    const field = h("label", null, h("span", null, label), this.#field);
    this.element = h("form", { class: "field-row", onsubmit }, field, submit);
  }

  #spareName() {
    const taken = this.table.view.seats.map(({ name }) => name);
    for (let n = 1; ; n++) {
      const name = t("Player {n}", { n });
      if (!taken.includes(name)) return name;
    }
  }

  async sit() {
    const typed = this.#field.value.trim();
    const isFirst = !this.table.held.length;
    if (!(await this.table.send({ type: "sit", name: typed || this.#spareName() }))) return false;
    if (isFirst && typed) setPreference("name", typed);
    if (this.#field.value.trim() === typed) this.#field.value = "";
    this.isTyped = !!this.#field.value;
    // A phone's keyboard would hide the new seat, and seem to ask for another name.
    if (matchMedia("(pointer: coarse)").matches && !this.isTyped) this.#field.blur();
    return true;
  }
}
