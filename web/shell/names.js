// The one way from a name that someone typed to a name on the screen.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { list, t } from "./texts.js";

/** @typedef {{seats: import("./contract.js").Seat[], away?: number[]}} Seating */

/** What an unnamed seat is stored as. Older logs have it in the device's own language. */
const UNNAMED = /^(?:Player|Spiller) (\d+)$/;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The names that have been put into words, so that `withNames` finds them again. */
const given = new Set();

/** The name to seat someone under who gives none. @param {Seating} view */
export function spareName({ seats }) {
  const taken = seats.map(({ name }) => Number(UNNAMED.exec(name)?.[1]));
  let n = 1;
  while (taken.includes(n)) n++;
  return `Player ${n}`;
}

/** As it stands in a field. @param {string} name */
export function plainName(name) {
  const n = UNNAMED.exec(name)?.[1];
  return n ? t("Player {n}", { n }) : name;
}

/**
 * Any text that is not ours, such as a person's or a file's name, fit for a sentence or a list:
 * it cannot reorder its neighbours, even in an attribute.
 * @param {string} name
 */
export function personName(name) {
  const plain = plainName(name);
  const shown = RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
  if (plain === name && name) given.add(shown);
  return shown;
}

/** "Ada", "Ada & Cy" or "Ada +6". @param {string[]} names */
function groupName(names) {
  const [first, second] = names.map(personName);
  if (names.length > 2) return `${first} +${names.length - 1}`;
  return second ? `${first} & ${second}` : first;
}

/** A seat's name without the number that tells it from its twins. @param {import("./contract.js").Seat} seat */
export function seatLabel({ name, members }) {
  return groupName(members?.map((member) => member.name) ?? [name]);
}

/** @param {Seating} view @param {number} seat */
export function seatName({ seats }, seat) {
  const { twin } = seats[seat];
  return seatLabel(seats[seat]) + (twin ? ` (${twin})` : "");
}

/** The seats of a game that is reviewed. @param {import("./contract.js").Reviewed} reviewed @returns {Seating} */
export function reviewedSeating({ seats, badges, twins, minded }) {
  return {
    seats: seats.map((name, at) => ({
      id: String(at),
      name,
      badge: badges[at],
      wins: 0,
      twin: twins[at],
      was_minded: minded.includes(at),
    })),
  };
}

/** For a sentence whose verb is singular: "Team Ada & Cy spins". @param {Seating} view @param {number} seat */
export function subjectName(view, seat) {
  const name = seatName(view, seat);
  return view.seats[seat].members ? t("Team {name}", { name }) : name;
}

/** The people on a device, or else "Guest 3". @param {import("./types.js").View} view @param {number} device */
function namesOn(view, device) {
  const names = view.people
    .filter((person) => person.device === device)
    .map(({ name, seat }) => {
      const own = view.seats.findIndex(({ id, members }) => id === seat && !members);
      return own < 0 ? personName(name) : seatName(view, own);
    });
  return names.length ? names : [t("Guest {n}", { n: device + 1 })];
}

/** @param {import("./types.js").View} view @param {number} device */
export function deviceName(view, device) {
  return list(namesOn(view, device));
}

/** The first person on a device, for a sentence whose verb is singular. @param {import("./types.js").View} view @param {number} device */
export function deviceSubject(view, device) {
  return namesOn(view, device)[0];
}

/** "Ann, Bo and 38 more", where all of them would be too many. @param {string[]} names */
export function fewNames(names, most = 3) {
  const rest = t("{n} more", { n: names.length - most + 1 });
  return list(names.length > most ? [...names.slice(0, most - 1), rest] : names);
}

/** A bot's points are not a person's. @param {Seating} view @param {number} seat */
function scorerName(view, seat) {
  const name = seatName(view, seat);
  return view.seats[seat].was_minded ? t("{name} (with a bot's help)", { name }) : name;
}

/** Who has won with these seats. A team that wins alone is named person by person. @param {Seating} view @param {number[]} winners */
export function winnerNames(view, winners) {
  const [first] = winners.map((seat) => view.seats[seat]);
  const members = winners.length === 1 && !first.was_minded ? first.members : undefined;
  return fewNames(
    members?.map(({ name }) => personName(name)) ?? winners.map((seat) => scorerName(view, seat)),
  );
}

/** A long code is read in fours. @param {string} code */
export function codeParts(code) {
  return code.length > 8 ? (code.match(/.{1,4}/g) ?? []) : [code];
}

/** A table's code, fit for a sentence. No line breaks within it. @param {string} code */
export function codeName(code) {
  return personName(codeParts(code).join("-\u2060"));
}

/** @param {string} text @param {number} at */
function nameAt(text, at) {
  const startsWord = !/\p{L}/u.test(text[at - 1] ?? "");
  // A name may take an s, as in Danish "Bos plads".
  const fits = (/** @type {string} */ name) =>
    text.startsWith(name, at) && !/^(?!s(?!\p{L}))\p{L}/u.test(text.slice(at + name.length));
  return startsWord ? [...given].filter(fits).sort((a, b) => b.length - a.length)[0] : undefined;
}

/** Draws a text so that a page translator leaves the names in it alone. @param {string} text */
export function withNames(text) {
  const parts = [];
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const name = at < from ? undefined : nameAt(text, at);
    if (!name) continue;
    parts.push(text.slice(from, at), html`<bdi translate="no">${name}</bdi>`);
    from = at + name.length;
  }
  // Keyed, since a translator replaces the text nodes that lit would write the next text into.
  return keyed(text, from ? html`<span>${parts}${text.slice(from)}</span>` : text);
}
