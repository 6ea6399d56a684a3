import { today } from "../../shell/clock.js";
import { language } from "../../shell/texts.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const LOOK_EVERY_MS = 10_000;

/** @param {string} date As 2027-03-01. @param {Intl.DateTimeFormatOptions} parts */
export function dateInWords(date, parts) {
  const locale = language() === "en" ? "en-GB" : language();
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** Whether the calendar has such a day. @param {string} text */
export function isDate(text) {
  const isWellFormed = /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
  return isWellFormed && text >= "0001" && daysAfter(text, 0) === text;
}

/** How many days in a row, ending with `last`, are among `dates`. @param {string[]} dates @param {string} last */
export function daysInARow(dates, last) {
  const times = new Set(dates.map((date) => Date.parse(date)));
  let days = 0;
  while (times.has(Date.parse(last) - days * DAY_MS)) days++;
  return days;
}

/** @param {string} date @param {number} days */
export function daysAfter(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Calls back whenever the device's date has changed, while a page is shown. @param {Element} page @param {() => void} turned */
export function followDate(page, turned) {
  let date = today();
  const look = () => {
    if (!page.isConnected) {
      clearInterval(looking);
      document.removeEventListener("visibilitychange", look);
    } else if (date !== today()) {
      date = today();
      turned();
    }
  };
  // A timer for midnight would stand still while the device sleeps.
  const looking = setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
}
