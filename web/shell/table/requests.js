// Knocks, claims and requests to join a team: those that this device answers, and its own.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { backendCan } from "../games.js";
import { deviceSubject, personName, seatName } from "../names.js";
import { t, tn } from "../texts.js";
import { button } from "../ui/controls.js";

/**
 * @import {Table} from "../net/table.js"
 * @import {RequestView} from "../types.js"
 * @import {Notice, Offer} from "./needs.js"
 */

/** @param {RequestView[]} asked @param {boolean} yes @returns {import("../contract.js").Command} */
function answer(asked, yes) {
  return { type: "answer", requests: asked.map(({ id }) => id), yes };
}

/** @param {Table} table */
function toAnswer({ view, may }) {
  return (view.requests ?? []).filter((one) => may("answer", one) && !may("withdraw", one));
}

/** @param {Table} table */
function knocks(table) {
  return toAnswer(table).filter(({ kind }) => kind === "knock");
}

/** @param {Table} table @param {RequestView} request */
function namesIn({ view }, { kind, device, name, seat }) {
  if (kind !== "join") return { who: deviceSubject(view, device), name: personName(name) };
  const team = view.seats.findIndex(({ id }) => id === seat);
  return { who: personName(name), name: seatName(view, team) };
}

/** @param {Table} table @param {RequestView} request @returns {Notice} */
function requestNotice(table, request) {
  const values = namesIn(table, request);
  const [text, yes] = {
    knock: [t("{name} is knocking.", values), t("Let in")],
    claim: [t("{who} asks for the seat of {name}.", values), t("Hand over")],
    join: [t("{who} asks to play with {name}.", values), t("Let in")],
  }[request.kind];
  return {
    text,
    offers: [
      [yes, answer([request], true)],
      [t("Refuse"), answer([request], false)],
    ],
    optional: request.kind === "join",
  };
}

/** Those who knock, by name. It closes when all are answered. @param {Table} table */
export async function openKnocks(table) {
  const { openTableSheet } = await import("../ui/sheet.js");
  const line = (/** @type {string} */ name, /** @type {RequestView[]} */ asked) =>
    html`<div class="notice"><p translate="no">${name}</p>
      ${button(t("Let in"), () => table.send(answer(asked, true)))}
      ${button(t("Refuse"), () => table.send(answer(asked, false)))}
    </div>`;
  const dialog = openTableSheet(table, t("Who is knocking?"), () => {
    const all = knocks(table);
    if (!all.length) return queueMicrotask(() => dialog.close());
    return html`<div class="actions" ?hidden=${all.length < 2}>
        ${button(t("Let all in"), () => table.send(answer(all, true)), { class: "primary" })}
        ${button(t("Refuse all"), () => table.send(answer(all, false)))}
      </div>
      ${repeat(
        all,
        ({ id }) => id,
        (knock) => line(personName(knock.name), [knock]),
      )}`;
  });
}

/** Someone waits for this device's answer. @param {Table} table @returns {Generator<Notice>} */
export function* requests(table) {
  const knocking = knocks(table);
  // The whole room may be looking at a screen with no seat, and a stranger can type anything.
  const areCounted = knocking.length > (table.held.length ? 1 : 0);
  if (areCounted) {
    yield {
      text: tn("{n} person is knocking.", "{n} people are knocking.", knocking.length),
      offers: [
        [knocking.length > 1 ? t("Let all in") : t("Let in"), answer(knocking, true)],
        [t("See who"), () => openKnocks(table)],
      ],
    };
  }
  for (const request of toAnswer(table)) {
    if (!(areCounted && request.kind === "knock")) yield requestNotice(table, request);
  }
}

/** @param {Table} table @param {RequestView} request @returns {[text: string, ...ways: Offer[]]} */
function whileWaiting(table, request) {
  const values = namesIn(table, request);
  if (request.kind === "knock") return [t("You have knocked.")];
  if (request.kind === "join") {
    return [t("{who} plays with {name} once let in, or from the next game.", values)];
  }
  if (table.may("answer", request)) {
    const text = t("You asked for the seat of {name}.", values);
    return [text, [t("Move to this device"), answer([request], true)]];
  }
  if (!table.view.host_away) {
    return [t("You are {who}. Ask the host to hand you the seat of {name}.", values)];
  }
  const text = t("The host is away, and cannot hand you the seat of {name}.", values);
  if (table.may("take-host")) return [text, [t("Take over as host"), { type: "take-host" }]];
  const rescue = async () => (await import("./rescue.js")).openRescue(table.code, table);
  return backendCan("rescue") ? [text, [t("Use the rescue code"), rescue]] : [text];
}

/** @param {Table} table @returns {Generator<Notice>} */
export function* ownRequests(table) {
  for (const request of table.asked) {
    const [text, ...ways] = whileWaiting(table, request);
    yield {
      text,
      offers: [...ways, [t("Cancel"), { type: "withdraw", request: request.id }]],
      optional: request.kind === "join",
      kind: ways.length ? "" : "calm",
    };
  }
}
