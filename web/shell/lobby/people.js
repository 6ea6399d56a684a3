// The people at a table, whether they have a seat, share one, or wait.
import { personName } from "../names.js";
import { list } from "../texts.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {{name: string, device?: number}} Person
 */

export const MOST_PEOPLE = 40;
const MOST_NAMED = 3;

/** Who plays a seat, its holder first. @param {import("../contract.js").Seat} seat @returns {Person[]} */
export function playersOf(seat) {
  return seat.members ?? (seat.bot ? [] : [seat]);
}

/** @param {View} view @returns {Person[]} */
export function everyone({ seats, table }) {
  return [...seats.flatMap(playersOf), ...(table.waiting ?? [])];
}

/** @param {Person} one @param {Person} other */
export function isSame(one, other) {
  return one.device === other.device && one.name === other.name;
}

/** Those who wait for a seat of their own, in the order in which they get one. @param {View} view */
export function queue({ table }) {
  return (table.waiting ?? []).filter(({ seat }) => !seat);
}

/** Whether a seat is left once those who wait have theirs. @param {import("../net/table.js").Table} table */
export function hasFreeSeat({ freeSeats, view }) {
  return freeSeats > queue(view).length;
}

/** @param {View} view */
export function isFull(view) {
  return everyone(view).length >= MOST_PEOPLE;
}

/** "Ada and Bo", or "Ada, Bo, Cy +9". @param {Person[]} people */
export function fewPeople(people) {
  const names = people.slice(0, MOST_NAMED).map(({ name }) => personName(name));
  const more = people.length - names.length;
  return more ? `${names.join(", ")} +${more}` : list(names);
}
