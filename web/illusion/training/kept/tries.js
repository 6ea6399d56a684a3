// This device's one try at each daily row and each challenge, and the streak that they make.

import * as v from "valibot";
import { today } from "../../../shell/clock.js";
import { bestOfEach, byRank, Kept } from "../../../shell/progress/kept.js";
import { COUNT, fields, SWITCH } from "../../../shell/progress/schemas.js";
import { daysAfter, daysInARow } from "../dates.js";
import { DATE, releasedField } from "./schemas.js";

/**
 * @typedef {v.InferOutput<typeof TRY>} Try As far as the row is laid.
 * @typedef {string | number} RowName A daily row's date, or the set of a row made for a challenge.
 */

/** A row's first card is given. */
export const PLACEMENTS = 7;
export const LAST_SET = 999_999;
export const SET = v.pipe(COUNT, v.minValue(1), v.maxValue(LAST_SET));
/** A row that was begun on its day may be finished until so many hours past midnight. */
const HOURS_OF_GRACE = 3;

const TRY = fields({
  /** The daily row's, or else the day on which the `set` was begun. */
  date: DATE,
  set: v.optional(SET),
  /** Without it, the day was played with one host's own cards. */
  common: SWITCH,
  gaps: v.array(COUNT),
  aided: v.boolean(),
  /** The first release did not keep it. */
  right: v.optional(v.array(v.boolean())),
  late: SWITCH,
});

/** @param {Try} tried */
export const isFinished = (tried) => tried.gaps.length >= PLACEMENTS;

/** Only such a row counts for a streak. @param {Try} tried */
export const isOnTime = (tried) => isFinished(tried) && !tried.late && !tried.set;

/** The try that keeps the streak is ahead, then the longer, then the better. @param {Try} tried */
function rank(tried) {
  const { gaps, right, date, late, aided } = tried;
  const score = right?.filter(Boolean).length ?? -1;
  return [isOnTime(tried), gaps.length, score, `${[date, gaps, right, late, aided]}`];
}

/** @param {Try} tried */
const rowOf = ({ set, date, common }) => (set ? `set ${set}` : `${date} ${Boolean(common)}`);

/** @type {Kept<Try[]>} */
export const TRIES = new Kept({
  name: "daily",
  schema: v.array(TRY),
  blank: /** @type {Try[]} */ ([]),
  merge: (one, other) => bestOfEach([...one, ...other], rowOf, rank),
  released: () => releasedField("days"),
});

/** @param {RowName} name @returns {Try} */
export function blankTry(name) {
  const row = typeof name === "string" ? { date: name } : { date: today(), set: name };
  return { ...row, common: true, gaps: [], aided: false };
}

/** What is kept now of the same row. @param {Try} tried */
export function latest(tried) {
  return TRIES.value.find((other) => rowOf(other) === rowOf(tried)) ?? tried;
}

/** How a day went, with whichever cards. @param {string} date */
export function dayOf(date, tries = TRIES.value) {
  const own = tries.filter((tried) => tried.date === date && !tried.set);
  return own.sort(byRank(rank)).at(-1) ?? blankTry(date);
}

/**
 * The one rule for whether a card that is placed now is on time. A friend's link may come from a
 * time zone that is a day ahead.
 * @param {Try} tried @param {string} [dueOn] the row's day by this device's clock
 */
export function isInTime(tried, dueOn = tried.date) {
  const earlier = new Date();
  earlier.setHours(earlier.getHours() - HOURS_OF_GRACE);
  const isInGrace = tried.gaps.length > 0 && today(earlier) === dueOn;
  return !tried.late && (isInGrace || [today(), daysAfter(today(), 1)].includes(dueOn));
}

/** Today, unless yesterday's row can still be finished in time. */
export function dayAtHand() {
  const yesterday = dayOf(daysAfter(today(), -1));
  return !isFinished(yesterday) && isInTime(yesterday) ? yesterday.date : today();
}

/** It stands until a whole day has been missed. */
export function streak(date = dayAtHand(), tries = TRIES.value) {
  const dates = tries.filter(isOnTime).map((tried) => tried.date);
  return daysInARow(dates, date) || daysInARow(dates, daysAfter(date, -1));
}
