import { language } from "../../shell/texts.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {string} date As 2027-03-01. @param {Intl.DateTimeFormatOptions} parts */
export function dateInWords(date, parts) {
  const locale = language() === "en" ? "en-GB" : language();
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** How many days in a row, ending with `last`, are among `dates`. @param {string[]} dates @param {string} last */
export function daysInARow(dates, last) {
  const times = new Set(dates.map((date) => Date.parse(date)));
  let days = 0;
  while (times.has(Date.parse(last) - days * DAY_MS)) days++;
  return days;
}

/** The device's own date, as 2027-03-01. */
export function today() {
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}
