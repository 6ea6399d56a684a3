import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { seatName } from "../ui/seat-tag.js";

/**
 * @typedef {import("../net/table.js").Table} Table
 * @typedef {{text: string, offers: [string, import("../net/table.js").Command | null][], kind?: string, optional?: boolean}} Notice
 *   An offer without a command opens the list of seats.
 */

/** What needs this device's attention, the most urgent first. @param {Table} table @returns {Generator<Notice>} */
function* pending(table) {
  const { view, isHost, held } = table;
  const nameOf = (/** @type {string} */ id) =>
    seatName(
      view,
      view.seats.findIndex((seat) => seat.id === id),
    );
  for (const { device, seat } of view.table.claims) {
    const values = { device, name: nameOf(seat) };
    if (device === view.device) {
      const text = t(
        "You are device {device}. Ask the host to hand you the seat of {name}.",
        values,
      );
      yield { text, offers: [[t("Cancel"), { type: "claim-seat", seat: null }]] };
    } else if (isHost || held.some(({ id }) => id === seat)) {
      /** @type {Notice["offers"]} */
      const offers = [[t("Hand over"), { type: "hand-over", seat, device }]];
      if (isHost) offers.push([t("Refuse"), { type: "refuse-claim", device }]);
      const text = t("Device {device} asks for the seat of {name}.", values);
      yield { text, offers, optional: !isHost };
    }
  }
  for (const { id } of held.filter(({ minded }) => minded)) {
    const text = t("A bot is playing for {name}.", { name: nameOf(id) });
    yield { text, offers: [[t("I'm back"), { type: "take-back", seat: id }]], optional: true };
  }
  if (view.host_away && held.length && !isHost) {
    const text = t("The host is away.");
    yield { text, offers: [[t("Take over as host"), { type: "take-host" }]], optional: true };
  }
  if (!table.isRunning) return;
  for (const { id, minded } of isHost ? view.away.map((seat) => view.seats[seat]) : []) {
    if (minded) continue;
    const text = t("{name} is away.", { name: nameOf(id) });
    yield {
      text,
      offers: [[t("Let a bot play"), { type: "mind-seat", seat: id }]],
      optional: true,
    };
  }
  if (!held.length) {
    const text = t("You are watching.");
    yield { text, offers: [[t("Take a seat"), null]], optional: true, kind: "watching" };
  }
}

/** One line above the game, for whatever needs an answer. */
export class Notices {
  /** @type {string[]} */
  #dismissed = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  template() {
    const all = [...pending(this.table)];
    // A notice that has passed and comes again is shown again.
    this.#dismissed = this.#dismissed.filter((old) => all.some(({ text }) => text === old));
    const notice = all.find(({ text }) => !this.#dismissed.includes(text));
    // Keyed, so that a press that began on one notice never answers the next.
    const shown = notice && keyed(notice.text, this.#notice(notice));
    return html`<div class="notices" aria-live="polite">${shown}</div>`;
  }

  /** @param {Notice} notice */
  #notice({ text, offers, kind, optional }) {
    const { table } = this;
    const openSeats = async () => (await import("../lobby/seat-dialog.js")).openSeats(table);
    const dismiss = () => {
      this.#dismissed.push(text);
      table.changed();
    };
    const buttons = offers.map(([label, command], index) =>
      button(label, command ? () => table.send(command) : openSeats, {
        class: index ? undefined : "primary",
      }),
    );
    return html`<div class="notice ${kind}">
      <p>${text}</p>
      ${buttons}
      ${optional ? button(t("Close"), dismiss, { class: "quiet folded", sign: "close" }) : null}
    </div>`;
  }
}
