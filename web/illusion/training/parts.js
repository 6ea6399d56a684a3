// Illusion's parts of the progress file.
import * as v from "valibot";
import { COUNT, checked, fields, unreadableHere, WORD } from "../../shell/progress/checks.js";
import { daysAfter } from "./dates.js";
import { isOnTime } from "./days.js";
import { best, noteScore } from "./endless/best.js";
import { isDated, isReadable, PAIRS, progress, record } from "./progress.js";

/** @import {Day, Session} from "./progress.js" */

/** @param {string} date */
const isDate = (date) => isDated({ date }) && daysAfter(date, 0) === date;
const DATE = v.pipe(v.string(), v.check(isDate));
const SEEN = fields({ style: WORD, share: v.pipe(v.number(), v.gtValue(0), v.maxValue(100)) });
const ANSWER = fields({ more: SEEN, less: SEEN, right: v.boolean() });
const SESSION = fields({ date: DATE, answers: v.array(ANSWER) });
const DAY = fields({
  date: DATE,
  gaps: v.array(COUNT),
  aided: v.boolean(),
  right: v.optional(v.array(v.boolean())),
  late: v.optional(v.boolean()),
});

/** A session that has gone on since begins with the same text. @param {Session} session */
function asText({ date, answers }) {
  const told = answers.map(
    ({ more, less, right }) => `${[more.style, more.share, less.style, less.share, right]};`,
  );
  return date + told.join("");
}

/** Each session once, by date. Those that were left halfway come last, to be gone on with. @param {Session[]} own @param {Session[]} added */
function allSessions(own, added) {
  const [ownTexts, addedTexts] = [own.map(asText), added.map(asText)];
  const isOvertaken = (/** @type {string} */ text) =>
    addedTexts.some((other) => other !== text && other.startsWith(text));
  const isKnown = (/** @type {string} */ text) => ownTexts.some((other) => other.startsWith(text));
  const isHalfway = (/** @type {Session} */ { answers }) => Number(answers.length < PAIRS);
  return [
    ...own.filter((_, n) => !isOvertaken(ownTexts[n])),
    ...added.filter((_, n) => !isKnown(addedTexts[n])),
  ].sort((a, b) => isHalfway(a) - isHalfway(b) || a.date.localeCompare(b.date));
}

/** Of two tries at one row: the one that keeps the streak, the longer, or the better. @param {Day} day @param {Day} other */
function isAhead(day, other) {
  const right = (/** @type {Day} */ { right }) => right?.filter(Boolean).length ?? -1;
  const lead =
    Number(isOnTime(day)) - Number(isOnTime(other)) ||
    day.gaps.length - other.gaps.length ||
    right(day) - right(other);
  return lead > 0;
}

/** @param {Day[]} days */
function oneForEachDate(days) {
  /** @type {Map<string, Day>} */
  const kept = new Map();
  for (const day of days) {
    const other = kept.get(day.date);
    if (!other || isAhead(day, other)) kept.set(day.date, day);
  }
  return [...kept.values()];
}

/** @param {Parameters<typeof record>[0]} change */
function addition(change) {
  if (!isReadable()) throw unreadableHere();
  return () => record(change);
}

/** @type {import("../../shell/contract.js").ProgressPart[]} */
export const PARTS = [
  {
    name: "training",
    save: () => progress().sessions,
    merge(saved) {
      const sessions = checked(saved, v.array(SESSION));
      return addition((kept) => {
        kept.sessions = allSessions(kept.sessions, sessions);
      });
    },
  },
  {
    name: "daily",
    save: () => progress().days,
    merge(saved) {
      const days = checked(saved, v.array(DAY));
      return addition((kept) => {
        kept.days = oneForEachDate([...kept.days, ...days]);
      });
    },
  },
  {
    name: "endless",
    save: () => ({ best: best() }),
    merge(saved) {
      const { best: score } = checked(saved, fields({ best: COUNT }));
      return () => noteScore(score);
    },
  },
];
