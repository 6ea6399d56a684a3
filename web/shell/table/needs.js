// All that needs this device's attention at a table, each with what can be done about it.
import { fewPeople, queue } from "../lobby/people.js";
import { deviceSubject, personName, seatName, subjectName } from "../names.js";
import { keepsNothing } from "../preferences.js";
import { t } from "../texts.js";

/**
 * @typedef {import("../net/table.js").Table} Table
 * @typedef {[label: string, deed: import("../net/table.js").Command | (() => unknown)]} Offer
 * @typedef {{text: string, offers: Offer[], kind?: string, optional?: boolean}} Notice
 */

/** @param {Table} table @param {string} id */
function nameOf({ view }, id) {
  return seatName(
    view,
    view.seats.findIndex((seat) => seat.id === id),
  );
}

/** Someone waits for this device's answer. @param {Table} table @returns {Generator<Notice>} */
export function* requests(table) {
  const { view, isHost } = table;
  const answersFor = (/** @type {string} */ id) =>
    isHost || view.seats.some((seat) => seat.id === id && seat.device === view.device);
  for (const { device, name } of isHost ? (view.table.knocks ?? []) : []) {
    yield {
      text: t("{name} is knocking.", { name: personName(name) }),
      offers: [
        [t("Let in"), { type: "answer-knock", device, let_in: true }],
        [t("Refuse"), { type: "answer-knock", device, let_in: false }],
      ],
    };
  }
  for (const { device, seat } of view.table.claims) {
    if (device === view.device || !answersFor(seat)) continue;
    /** @type {Offer[]} */
    const offers = [[t("Hand over"), { type: "hand-over", seat, device }]];
    if (isHost) offers.push([t("Refuse"), { type: "refuse-claim", device }]);
    const values = { who: deviceSubject(view, device), name: nameOf(table, seat) };
    yield { text: t("{who} asks for the seat of {name}.", values), offers, optional: !isHost };
  }
  for (const { device, name, seat } of view.table.waiting ?? []) {
    if (!seat || !answersFor(seat)) continue;
    const values = { who: personName(name), name: nameOf(table, seat) };
    yield {
      text: t("{who} asks to play with {name}.", values),
      offers: [
        [t("Let in"), { type: "answer-join", seat, device, name, let_in: true }],
        [t("Refuse"), { type: "answer-join", seat, device, name, let_in: false }],
      ],
      optional: true,
    };
  }
}

/** @param {Table} table */
export async function join(table) {
  (await import("../lobby/seat-dialog.js")).openJoinOrSeats(table);
}

/** @param {Table} table @returns {Generator<Notice>} */
function* ownWait(table) {
  for (const person of table.waiting) {
    const who = personName(person.name);
    /** @type {Offer[]} */
    const offers = [[t("Cancel"), { type: "leave", name: person.name }]];
    let text = t("{who} is in the next game.", { who });
    if (person.seat) {
      const values = { who, name: nameOf(table, person.seat) };
      text = t("{who} plays with {name} once let in, or from the next game.", values);
    } else if (queue(table.view).indexOf(person) >= table.freeSeats) {
      text = t("{who} waits for a free seat.", { who });
      offers.unshift([t("Join a team"), () => join(table)]);
    }
    yield { text, offers, optional: true, kind: offers.length > 1 ? "" : "calm" };
  }
}

/** The lobby shows them itself. @param {Table} table @returns {Generator<Notice>} */
function* othersWait(table) {
  const waiting = queue(table.view);
  if (!table.hasControls || !table.view.game || !waiting.length) return;
  const players = async () => (await import("../lobby/seat-dialog.js")).openSeats(table);
  const text = t("Waiting: {names}", { names: fewPeople(waiting) });
  yield { text, offers: [[t("Players"), players]], optional: true, kind: "calm" };
}

/** @param {Table} table @returns {Generator<Notice>} */
function* ownClaim(table) {
  const { view, isHost, held } = table;
  const { device } = view;
  const seat = view.table.claims.find((claim) => claim.device === device)?.seat;
  if (!seat) return;
  const values = { who: deviceSubject(view, device), name: nameOf(table, seat) };
  /** @type {Offer} */
  const cancel = [t("Cancel"), { type: "claim-seat", seat: null }];
  const rescue = async () => (await import("./rescue.js")).openRescue(table.code, table);
  if (isHost) {
    yield {
      text: t("You asked for the seat of {name}.", values),
      offers: [[t("Move to this device"), { type: "hand-over", seat, device }], cancel],
    };
  } else if (view.host_away) {
    /** @type {Offer} */
    const way = held.length
      ? [t("Take over as host"), { type: "take-host" }]
      : [t("Use the rescue code"), rescue];
    const text = t("The host is away, and cannot hand you the seat of {name}.", values);
    yield { text, offers: [way, cancel] };
  } else {
    const text = t("You are {who}. Ask the host to hand you the seat of {name}.", values);
    yield { text, offers: [cancel] };
  }
}

/** @param {Table} table @returns {Generator<Notice>} */
function* absences(table) {
  const { view, isHost, held } = table;
  for (const { id } of held.filter(({ minded, device }) => minded && device === view.device)) {
    const text = t("A bot is playing for {name}.", { name: nameOf(table, id) });
    yield { text, offers: [[t("I'm back"), { type: "take-back", seat: id }]], optional: true };
  }
  if (view.host_away && held.length && !isHost) {
    const text = t("The host is away.");
    yield { text, offers: [[t("Take over as host"), { type: "take-host" }]], optional: true };
  }
  for (const number of isHost && table.isRunning ? view.away : []) {
    const { id: seat, minded } = view.seats[number];
    if (minded) continue;
    /** @type {Offer[]} */
    const offers = [[t("Let a bot play"), { type: "mind-seat", seat }]];
    if (!held.length) {
      offers.push([t("Move to this device"), { type: "hand-over", seat, device: view.device }]);
    }
    yield {
      text: t("{name} is away.", { name: subjectName(view, number) }),
      offers,
      optional: true,
    };
  }
}

/** @param {Table} table @returns {Notice} */
function watching(table) {
  const { view } = table;
  /** @type {Offer[]} */
  const offers = [[t("Join in"), () => join(table)]];
  // A device that turns up while the host is gone is often the host's spare one.
  const hosts = view.host_away && view.seats.find(({ device }) => device === view.table.host);
  if (hosts) {
    const label = t("I am {name}", { name: deviceSubject(view, view.table.host) });
    offers.unshift([label, { type: "claim-seat", seat: hosts.id }]);
  }
  return { text: t("You are watching."), offers, optional: true, kind: "watching" };
}

/** The most urgent first. @param {Table} table @returns {Generator<Notice>} */
export function* needs(table) {
  const { view, isHost, held } = table;
  yield* requests(table);
  yield* ownClaim(table);
  yield* ownWait(table);
  yield* othersWait(table);
  yield* absences(table);
  if (keepsNothing() && !view.game && (isHost || held.length)) {
    const text = t("This browser saves nothing. Keep this tab open, or you lose your seat.");
    yield { text, offers: [], optional: true };
  }
  if (view.game && !held.length && !table.waiting.length) yield watching(table);
}
