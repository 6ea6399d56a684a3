import { recall, remember } from "../../shell/preferences.js";

/**
 * Devices keep this for years: it may gain optional fields, and any other change needs a new version.
 * @typedef {{style: string, share: number}} Seen
 * @typedef {{more: Seen, less: Seen, right: boolean}} Answer
 * @typedef {{date: string, answers: Answer[]}} Session
 * @typedef {{date: string, gaps: number[], aided: boolean, right?: boolean[], late?: boolean}} Day
 *   A daily row, as far as it is laid. The first release kept no `right`.
 * @typedef {{version: 1, sessions: Session[], days: Day[]}} Progress
 */

const NAME = "illusion.training";
const MOST_SESSIONS = 500;
export const PAIRS = 20;

/** @returns {Progress} */
const blank = () => ({ version: 1, sessions: [], days: [] });
/** Stands in for progress that cannot be read, which is left as it is. */
let unsaved = blank();

/** @param {unknown} list @param {(item: any) => boolean} fits */
const all = (list, fits) => Array.isArray(list) && list.every((item) => item != null && fits(item));
/** @param {Seen} seen */
const isSeen = ({ style, share }) => typeof style === "string" && share > 0 && share <= 100;
/** @param {Answer} answer */
const isAnswer = ({ more, less }) => all([more, less], isSeen);
/** @param {{date: string}} dated */
export const isDated = ({ date }) =>
  /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date));

/** @returns {Progress | null} Null if it is damaged, or from a newer Spillebord. */
function stored() {
  const found = recall(NAME, /** @type {Progress | null} */ (null)) ?? blank();
  const fits =
    found.version === 1 &&
    all(found.sessions, (session) => isDated(session) && all(session.answers, isAnswer)) &&
    all(
      found.days,
      (day) => isDated(day) && all(day.gaps, Number.isInteger) && Array.isArray(day.right ?? []),
    );
  return fits ? found : null;
}

export function isReadable() {
  return stored() !== null;
}

export function progress() {
  return stored() ?? unsaved;
}

/** Reads afresh first, as another tab may have played. @param {(kept: Progress) => void} change */
export function record(change) {
  const kept = progress();
  change(kept);
  if (kept !== unsaved) remember(NAME, { ...kept, sessions: kept.sessions.slice(-MOST_SESSIONS) });
}

/** Calls back when another tab has played, while a page is shown. @param {Element} page @param {() => void} changed */
export function followProgress(page, changed) {
  /** @param {StorageEvent} event */
  const hear = ({ key }) => {
    if (!page.isConnected) removeEventListener("storage", hear);
    else if (key === null || key.endsWith(NAME)) changed();
  };
  addEventListener("storage", hear);
}

/** Forgets the sessions. The daily rows stay, so that none can be played twice. */
export function startAfresh() {
  remember(NAME, { ...progress(), sessions: [] });
  unsaved = blank();
}

/** The session that was left halfway, if the last one was. */
export function unfinished(sessions = progress().sessions) {
  const last = sessions.at(-1);
  return last && last.answers.length < PAIRS ? last : null;
}
