// All that needs this device's attention at a table, each with what can be done about it.
import { fewPeople, playersOf, queue } from "../lobby/people.js";
import { personName, seatName, subjectName } from "../names.js";
import { keepsNothing } from "../preferences.js";
import { t } from "../texts.js";
import { ownRequests, requests } from "./requests.js";

/**
 * @typedef {import("../net/table.js").Table} Table
 * @typedef {[label: string, deed: import("../net/table.js").Command | (() => unknown)]} Offer
 * @typedef {{text: string, offers: Offer[], kind?: string, optional?: boolean}} Notice
 */

/** @param {Table} table */
export async function join(table) {
  (await import("../lobby/seat-dialog.js")).openJoinOrSeats(table);
}

/** @param {Table} table @returns {Generator<Notice>} */
function* ownWait(table) {
  for (const [place, person] of queue(table.view).entries()) {
    if (person.device !== table.view.device) continue;
    const who = personName(person.name);
    /** @type {Offer[]} */
    const offers = [[t("Cancel"), { type: "leave", person: person.id }]];
    let text = t("{who} is in the next game.", { who });
    if (place >= table.freeSeats) {
      text = t("{who} waits for a free seat.", { who });
      offers.unshift([t("Join a team"), () => join(table)]);
    }
    yield { text, offers, optional: true, kind: offers.length > 1 ? "" : "calm" };
  }
}

/** The lobby shows them itself. @param {Table} table @returns {Generator<Notice>} */
function* othersWait(table) {
  const waiting = queue(table.view);
  if (!table.may("end-game") || !table.view.game || !waiting.length) return;
  const players = async () => (await import("../lobby/seat-dialog.js")).openSeats(table);
  const text = t("Waiting: {names}", { names: fewPeople(waiting) });
  yield { text, offers: [[t("Players"), players]], optional: true, kind: "calm" };
}

/** @param {Table} table @returns {Generator<Notice>} */
function* absences(table) {
  const { view, may, held } = table;
  for (const seat of held.filter((own) => own.minded && may("take-back", own))) {
    const name = seatName(view, view.seats.indexOf(seat));
    const text = t("A bot is playing for {name}.", { name });
    yield { text, offers: [[t("I'm back"), { type: "take-back", seat: seat.id }]], optional: true };
  }
  if (view.host_away && may("take-host")) {
    const text = t("The host is away.");
    yield { text, offers: [[t("Take over as host"), { type: "take-host" }]], optional: true };
  }
  for (const number of table.isRunning ? view.away : []) {
    const seat = view.seats[number];
    if (seat.minded || !may("mind-seat", seat)) continue;
    /** @type {Offer[]} */
    const offers = [[t("Let a bot play"), { type: "mind-seat", seat: seat.id }]];
    if (!held.length) {
      const [{ id: person }] = playersOf(view, seat);
      offers.push([t("Move to this device"), { type: "hand-over", person, device: view.device }]);
    }
    const text = t("{name} is away.", { name: subjectName(view, number) });
    yield { text, offers, optional: true };
  }
}

/** @param {Table} table @returns {Notice} */
function usedUp({ view, may }) {
  const open = async () => (await import("../front/open-table.js")).openFreshTable(view);
  return {
    text: t("This table has played all it can."),
    offers: may("configure") ? [[t("Open a fresh table"), open]] : [],
  };
}

/** @param {Table} table @returns {Notice} */
function watching(table) {
  const { view } = table;
  /** @type {Offer[]} */
  const offers = [[t("Join in"), () => join(table)]];
  // A device that turns up while the host is gone is often the host's spare one.
  const host = view.host_away && view.people.find(({ device }) => device === view.table.host);
  if (host && !table.people.length) {
    const label = t("I am {name}", { name: personName(host.name) });
    offers.unshift([label, { type: "claim-seat", person: host.id }]);
  }
  const name = personName(table.typedName?.trim() ?? "");
  const text = name ? t("{name} has no seat yet.", { name }) : t("You are watching.");
  return { text, offers, optional: true, kind: "watching" };
}

/** The most urgent first. @param {Table} table @returns {Generator<Notice>} */
export function* needs(table) {
  const { view, held, people } = table;
  if (view.table.used_up && !table.isRunning) yield usedUp(table);
  yield* requests(table);
  yield* ownRequests(table);
  yield* ownWait(table);
  yield* othersWait(table);
  yield* absences(table);
  if (keepsNothing() && !view.game && (view.can_delete || held.length)) {
    const text = t("This browser saves nothing. Keep this tab open, or you lose your seat.");
    yield { text, offers: [], optional: true };
  }
  if (view.game && (!people.length || table.typedName?.trim())) yield watching(table);
}
