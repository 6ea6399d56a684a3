import { daysAfter, daysInARow, today } from "./dates.js";
import { progress, record } from "./progress.js";

/** @typedef {import("./progress.js").Day} Day */

/** A daily row's first card is given. */
export const PLACEMENTS = 7;

/** @param {string} date @returns {Day} */
export function dayOf(date, days = progress().days) {
  return days.find((day) => day.date === date) ?? { date, gaps: [], aided: false };
}

/** @param {Day} day */
export function keepDay(day) {
  record((kept) => {
    kept.days = [...kept.days.filter(({ date }) => date !== day.date), day];
  });
}

/** @param {Day} day */
export const isFinished = (day) => day.gaps.length >= PLACEMENTS;

/** Only a row that was played on its own day counts for a streak. @param {Day} day */
export const isOnTime = (day) => isFinished(day) && !day.late;

/** It stands until a whole day has been missed. */
export function streak(date = today(), days = progress().days) {
  const dates = days.filter(isOnTime).map((day) => day.date);
  return daysInARow(dates, date) || daysInARow(dates, daysAfter(date, -1));
}
