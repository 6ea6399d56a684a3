import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live-part.js";
import { seatName } from "../ui/seat-tag.js";

/**
 * @typedef {import("../net/table.js").Table} Table
 * @typedef {{text: string, offers: [string, import("../net/table.js").Command | null][], kind?: string, optional?: boolean}} Notice
 *   An offer without a command opens the list of seats.
 */

/** What needs this device's attention, the most urgent first. @param {Table} table @returns {Generator<Notice>} */
function* matters(table) {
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

/** One line above the game, for whatever needs an answer. @param {Table} table */
export function notices(table) {
  /** @type {Set<string>} */
  let dismissed = new Set();
  const current = () => {
    const all = [...matters(table)];
    // A matter that has passed and comes again is shown again.
    dismissed = new Set(all.map(({ text }) => text).filter((text) => dismissed.has(text)));
    return all.find(({ text }) => !dismissed.has(text));
  };
  const openSeats = async () => (await import("../lobby/seat-dialog.js")).openSeats(table);
  const part = live(table, current, () => {
    const notice = current();
    if (!notice) return null;
    const dismiss = () => {
      dismissed.add(notice.text);
      part.update();
    };
    return h(
      "div",
      { class: `notice ${notice.kind ?? ""}` },
      h("p", null, notice.text),
      notice.offers.map(([label, command], index) =>
        button(label, command ? () => table.send(command) : openSeats, {
          class: index ? undefined : "primary",
        }),
      ),
      notice.optional && button(t("Close"), dismiss, { class: "quiet folded", sign: "close" }),
    );
  });
  return h("div", { class: "notices", "aria-live": "polite" }, part);
}
