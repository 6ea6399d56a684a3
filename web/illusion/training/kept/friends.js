// The answers that have come to this device in challenge links.
import * as v from "valibot";
import { bestOfEach, byRank, Kept } from "../../../shell/progress/kept.js";
import { COUNT, fields, NAME } from "../../../shell/progress/schemas.js";
import { DATE } from "./schemas.js";
import { PLACEMENTS, SET } from "./tries.js";

/** @typedef {v.InferOutput<typeof FRIEND>} Friend */

/** A class's homework for every week of a year. */
const MOST_FRIENDS = 2000;

export const FRIEND = fields({
  row: v.union([DATE, SET]),
  /** Of the device that made the link. It tells namesakes apart. */
  tag: v.pipe(v.string(), v.regex(/^[a-z\d]{4}$/)),
  name: NAME,
  gaps: v.pipe(v.array(COUNT), v.length(PLACEMENTS)),
  aided: v.boolean(),
  opened: COUNT,
});

/** One for each row and device, the last opened last. @type {Kept<Friend[]>} */
export const FRIENDS = new Kept({
  name: "challenges",
  schema: v.array(FRIEND),
  blank: /** @type {Friend[]} */ ([]),
  merge: (one, other) =>
    bestOfEach(
      [...one, ...other],
      ({ row, tag }) => `${row} ${tag}`,
      ({ opened, name, gaps, aided }) => [opened, `${[name, gaps, aided]}`],
    )
      .sort(byRank(({ opened }) => [opened]))
      .slice(-MOST_FRIENDS),
});

/** @param {import("./tries.js").RowName} row */
export function friendsAt(row) {
  return FRIENDS.value.filter((friend) => friend.row === row);
}
