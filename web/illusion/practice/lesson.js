import { t } from "../../shell/texts.js";
import { cheer } from "../../shell/ui/confetti.js";
import { speak } from "../helper/voice.js";
import { colourName } from "../pieces/colours.js";
import { sounds } from "../pieces/sounds.js";

/** @import {Row, Scene, Turn} from "./scene.js" @import {Stage} from "./stage.js" */

/** The time for the hand to arrive and be seen. */
const STEP_MS = 1200;
const POUR_MS = 750;
const VERDICT_MS = 2000;
/** How long the child may think by herself, before the hand shows her. */
const THINKING_MS = 5000;

const gap = (/** @type {number} */ at) => `[data-gap="${at}"]`;

/** A row with only its opening card. @param {Row[]} rows @param {number} rowsDone @returns {Scene} */
export function opening(rows, rowsDone) {
  const { colour, opening } = rows[rowsDone];
  return {
    colour,
    laid: [opening],
    next: null,
    chosen: null,
    placer: null,
    canDoubt: false,
    poured: 0,
    breaks: [],
    mood: "asking",
    words: t("Look at {colour} only. The row goes from less to more.", {
      colour: colourName(colour),
    }),
    rowsDone,
    rows: rows.length,
  };
}

/** The whole round. It goes on only when the child has done each thing. @param {Stage} stage @param {Row[]} rows */
export async function teach(stage, rows) {
  for (const [done, { turns }] of rows.entries()) {
    stage.show(opening(rows, done));
    await stage.pause(VERDICT_MS);
    for (const turn of turns) {
      await { hand: demonstrate, child: letPlace, bot: letDoubt }[turn.by](stage, turn);
    }
  }
  stage.show({ rowsDone: rows.length, mood: "happy", words: t("The arrow is yours. Well done!") });
  cheer(stage.element);
  await stage.pause(VERDICT_MS);
  if (stage.scene.rowsDone) stage.point(".primary");
}

/** @param {Stage} stage @param {Turn} turn */
async function demonstrate(stage, turn) {
  await placeForHer(stage, turn, t("Watch the hand: it taps a +, and then the tick."));
  await check(stage, turn, turn.at);
}

/** @param {Stage} stage @param {Turn} turn */
async function letPlace(stage, turn) {
  const { laid, rowsDone } = stage.scene;
  let patience = rowsDone ? THINKING_MS : STEP_MS;
  for (;;) {
    deal(stage, turn, t("Your turn. Tap the + where the card belongs."), laid);
    sounds.yourTurn();
    let at = await stage.tap(gap(turn.at), patience);
    while (at !== stage.scene.chosen) {
      stage.show({ chosen: Number(at), words: t("Happy with it? Tap again to leave it there.") });
      sounds.tried();
      at = await stage.tap(gap(turn.at), at === turn.at ? STEP_MS : patience);
    }
    lay(stage, turn, at);
    if (await check(stage, turn, at)) return;
    patience = 0;
  }
}

/** @param {Stage} stage @param {Turn} turn */
async function letDoubt(stage, turn) {
  await placeForHer(stage, turn, t("Now the robot places a card."));
  stage.show({ canDoubt: true, mood: "doubtful", words: t("That looks wrong. Doubt the row!") });
  speak(false);
  await stage.tap(".ill-first-doubt", STEP_MS);
  stage.show({ canDoubt: false, mood: "asking" });
  sounds.doubted();
  await pour(stage);
  const words = t("You caught it: the colour drops.");
  stage.show({ breaks: turn.breaks[turn.at], mood: "happy", words });
  speak(true);
  await stage.pause(VERDICT_MS + STEP_MS);
}

/** @param {Stage} stage @param {Turn} turn @param {string} words */
async function placeForHer(stage, turn, words) {
  deal(stage, turn, words);
  for (const target of [".ill-to-place", gap(turn.at)]) {
    stage.point(target);
    await stage.pause(STEP_MS);
  }
  stage.show({ chosen: turn.at });
  sounds.tried();
  await stage.pause(STEP_MS);
  stage.point(null);
  lay(stage, turn, turn.at);
}

/** @param {Stage} stage @param {Turn} turn @param {string} words */
function deal(stage, { card, by }, words, laid = stage.scene.laid) {
  stage.show({ laid, next: card, placer: by, poured: 0, breaks: [], mood: "asking", words });
}

/** @param {Stage} stage @param {Turn} turn @param {number} at */
function lay(stage, { card }, at) {
  const laid = [...stage.scene.laid];
  laid.splice(at, 0, card);
  stage.show({ laid, next: null, chosen: null, placer: null });
  sounds.placed();
}

/** Shows whether the row stands. @param {Stage} stage @param {Turn} turn @param {number} at */
async function check(stage, turn, at) {
  await pour(stage);
  const breaks = turn.breaks[at];
  const stands = breaks.length === 0;
  const words = stands ? t("Yes! From less to more.") : t("The colour drops here. Try again.");
  stage.show({ breaks, mood: stands ? "happy" : "doubtful", words });
  speak(stands);
  await stage.pause(VERDICT_MS);
  return stands;
}

/** @param {Stage} stage */
async function pour(stage) {
  for (const [at, { share }] of stage.scene.laid.entries()) {
    await stage.pause(POUR_MS);
    stage.show({ poured: at + 1 });
    sounds.poured(share / 2);
  }
  await stage.pause(POUR_MS);
}
