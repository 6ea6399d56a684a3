// The people at a table, whether they have a seat, share one, or wait.
import { personName } from "../names.js";
import { list } from "../texts.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {import("../types.js").PersonView} Person
 */

const MOST_NAMED = 3;

/** Who plays a seat, its holder first. @param {View} view @param {{id: string}} seat */
export function playersOf({ people }, { id }) {
  return people.filter(({ seat }) => seat === id);
}

/** @param {View} view */
export function unseated({ people }) {
  return people.filter(({ seat }) => !seat);
}

/** Those who wait for a seat of their own, in the order in which they get one. @param {View} view */
export function queue(view) {
  const joining = view.requests?.filter(({ kind }) => kind === "join") ?? [];
  return unseated(view).filter(({ id }) => !joining.some(({ person }) => person === id));
}

/** The other devices that someone plays at, in the order of the seats. @param {View} view */
export function seatedDevices(view) {
  const devices = view.seats.flatMap((seat) => playersOf(view, seat)).map(({ device }) => device);
  return [...new Set(devices)].filter((device) => device !== view.device);
}

/** Whether a seat is left once those who wait have theirs. @param {import("../net/table.js").Table} table */
export function hasFreeSeat({ freeSeats, view }) {
  return freeSeats > queue(view).length;
}

/** "Ada and Bo", or "Ada, Bo, Cy +9". @param {Person[]} people */
export function fewPeople(people) {
  const names = people.slice(0, MOST_NAMED).map(({ name }) => personName(name));
  const more = people.length - names.length;
  return more ? `${names.join(", ")} +${more}` : list(names);
}
