/**
 * Which styles fool a player. An unbiased eye makes as many mistakes in a style's favour as
 * against it, so the two counts are put to a sign test.
 * @typedef {object} Leaning
 * @property {string} style
 * @property {number} over Mistakes in which it seemed to have more than it had.
 * @property {number} under
 * @property {number} fluke The chance of so uneven a count from an unbiased eye.
 * @property {boolean} sure
 */

/** Strict, as there are many styles and they are tested after every session. */
const MOST_FLUKE = 0.008;
/** Older sessions are left out, so that a fault can be unlearnt. */
const RECENT_SESSIONS = 30;

/** The likeliest first. @param {{answers: import("../kept/sessions.js").Answer[]}[]} sessions @returns {Leaning[]} */
export function leanings(sessions) {
  const answers = sessions.slice(-RECENT_SESSIONS).flatMap((session) => session.answers);
  const mistakes = answers.filter(({ right }) => !right);
  const styles = new Set(mistakes.flatMap(({ less, more }) => [less.style, more.style]));
  return [...styles]
    .map((style) => {
      const over = mistakes.filter(({ less }) => less.style === style).length;
      const under = mistakes.filter(({ more }) => more.style === style).length;
      const fluke = signTest(over, under);
      return { style, over, under, fluke, sure: fluke <= MOST_FLUKE };
    })
    .filter(({ over, under }) => over !== under)
    .sort((a, b) => a.fluke - b.fluke);
}

/** @param {number} heads @param {number} tails */
function signTest(heads, tails) {
  const tosses = heads + tails;
  let exactly = 0.5 ** tosses;
  let tail = 0;
  for (let n = 0; n <= Math.min(heads, tails); n++) {
    tail += exactly;
    exactly *= (tosses - n) / (n + 1);
  }
  return Math.min(1, 2 * tail);
}

/**
 * A style worth meeting again, to settle the matter: one of the likeliest, half of the time.
 * @param {Parameters<typeof leanings>[0]} sessions @param {number} luck From 0 to 1.
 * @returns {string | undefined}
 */
export function suspect(sessions, luck) {
  const open = leanings(sessions).filter(({ sure }) => !sure);
  return open.slice(0, 2)[Math.floor(luck * 4)]?.style;
}
