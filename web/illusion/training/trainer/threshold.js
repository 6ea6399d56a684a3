/**
 * The smallest difference that a player can see, by Bayes' rule over a grid of thresholds.
 * A difference is the logarithm of the ratio of two shares, as the eye compares by ratio.
 * @typedef {import("../kept/sessions.js").Answer} Answer
 * @typedef {number[]} Belief The chance of each of `GRID`.
 */

/** At the threshold, this part of the answers is right. */
const RELIABLY = 0.8;
/** This part of the answers is taken for slips of the finger, whatever the cards. */
const SLIPS = 0.04;
/** A threshold is told as the points that must be added to this share. */
export const BASE_SHARE = 20;

/** The logarithms of thresholds from 0.02 to 1.5. */
const GRID = Array.from({ length: 73 }, (_, n) => Math.log(0.02) + n * 0.06);
const THRESHOLDS = GRID.map(Math.exp);
const NEWCOMER = bell(Math.log(0.3), 0.7);
/** Between sessions an eye changes by about this much, and this often it is someone else's. */
const DRIFT = GRID.map((from) => bell(from, 0.18));
const STRANGERS = 0.02;
/** Pairs somewhat easier than the threshold tell most about it, and are more fun. */
const ASKED = { least: 0.8, most: 1.8 };
const LARGEST_RATIO = 5;
/** These say enough to pick a pair, and keep that quick after years of training. */
const RECENT_SESSIONS = 4;

const AT_THRESHOLD = (RELIABLY - SLIPS / 2) / (1 - SLIPS);
const STEEPNESS = Math.log(AT_THRESHOLD / (1 - AT_THRESHOLD));

/** @param {number[]} odds */
function normalised(odds) {
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / total);
}

/** @param {number} middle @param {number} spread */
function bell(middle, spread) {
  return normalised(GRID.map((x) => Math.exp(-(((x - middle) / spread) ** 2) / 2)));
}

/** @param {Belief} belief @param {Answer} answer */
function learnt(belief, { more, less, right }) {
  const difference = Math.log(more.share / less.share);
  const odds = belief.map((chance, n) => {
    const seen = 1 / (1 + Math.exp((-STEEPNESS * difference) / THRESHOLDS[n]));
    const hit = SLIPS / 2 + (1 - SLIPS) * seen;
    return chance * (right ? hit : 1 - hit);
  });
  return normalised(odds);
}

/** @param {Belief} belief */
function drifted(belief) {
  return NEWCOMER.map((fresh, to) => {
    const kept = belief.reduce((sum, chance, from) => sum + chance * DRIFT[from][to], 0);
    return STRANGERS * fresh + (1 - STRANGERS) * kept;
  });
}

/** What was known at the end of each session. @param {{answers: Answer[]}[]} sessions */
export function beliefs(sessions) {
  let belief = NEWCOMER;
  return sessions.map(({ answers }) => {
    belief = answers.reduce(learnt, drifted(belief));
    return belief;
  });
}

/** @param {Belief} belief @param {number} part Of the belief, that lies below the answer. */
function threshold(belief, part) {
  let below = 0;
  const at = belief.findIndex((chance) => {
    below += chance;
    return below >= part;
  });
  return THRESHOLDS[at];
}

/** The threshold in points, and the range that holds it four times in five. @param {Belief} belief */
export function points(belief) {
  const [low, likely, high] = [0.1, 0.5, 0.9].map(
    (part) => BASE_SHARE * Math.expm1(threshold(belief, part)),
  );
  return { low, likely, high };
}

/** The ratio of the next pair's shares. @param {{answers: Answer[]}[]} sessions @param {number} luck From 0 to 1. */
export function nextRatio(sessions, luck) {
  const likely = threshold(beliefs(sessions.slice(-RECENT_SESSIONS)).at(-1) ?? NEWCOMER, 0.5);
  const times = ASKED.least + luck * (ASKED.most - ASKED.least);
  return Math.min(Math.exp(likely * times), LARGEST_RATIO);
}
