// The trainer's sessions.
import * as v from "valibot";
import { byRank, Kept } from "../../../shell/progress/kept.js";
import { COUNT, fields, WORD } from "../../../shell/progress/schemas.js";
import { DATE, releasedField } from "./schemas.js";

/** @typedef {v.InferOutput<typeof ANSWER>} Answer @typedef {v.InferOutput<typeof SESSION>} Session */

const MOST_SESSIONS = 500;
export const PAIRS = 20;

const SEEN = fields({ style: WORD, share: v.pipe(v.number(), v.gtValue(0), v.maxValue(100)) });
const ANSWER = fields({ more: SEEN, less: SEEN, right: v.boolean() });
const SESSION = fields({ date: DATE, began: v.optional(COUNT), answers: v.array(ANSWER) });

/** A session that has gone on since begins with the same text. @param {Session} session */
function asText({ date, answers }) {
  const told = answers.map(
    ({ more, less, right }) => `${[more.style, more.share, less.style, less.share, right]};`,
  );
  return date + told.join("");
}

/** Version 1 kept no times, so a session's place in its day stands in. @param {Session[]} sessions */
function timed(sessions) {
  return sessions.map(({ date, began, answers }, n) => ({
    date,
    began: began ?? sessions.slice(0, n).filter((earlier) => earlier.date === date).length,
    answers,
    text: asText({ date, answers }),
  }));
}

/** Each once, as far as it got, by time. Those left halfway come last, to be gone on with. @type {Kept<Session[]>} */
export const SESSIONS = new Kept({
  name: "training",
  schema: v.array(SESSION),
  blank: /** @type {Session[]} */ ([]),
  merge: (one, other) =>
    [...timed(one), ...timed(other)]
      .sort(byRank(({ text, began }) => [text, began]))
      .filter(({ text }, n, all) => !all[n + 1]?.text.startsWith(text))
      .sort(byRank(({ answers, date, began, text }) => [answers.length < PAIRS, date, began, text]))
      .slice(-MOST_SESSIONS)
      .map(({ text: _, ...session }) => session),
  released: () => releasedField("sessions"),
});

/** The session that was left halfway, if the last one was. */
export function unfinished() {
  const last = SESSIONS.value.at(-1);
  return last && last.answers.length < PAIRS ? last : null;
}
