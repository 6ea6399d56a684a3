import { html } from "lit-html";
import { isPassing } from "../../../shell/net/api.js";
import { t, tn } from "../../../shell/texts.js";
import { button } from "../../../shell/ui/controls.js";
import { icon } from "../../../shell/ui/icons.js";
import { dealNext, newSeed, pictured } from "../deal.js";
import { ENDLESS } from "../kept/endless.js";
import { RowPlayer } from "./player.js";
import "./endless.css";

/** @import {Run} from "../kept/endless.js" @import {Position, Row} from "./row.js" */

/** The oldest card leaves, so that the row always fits and always has room. */
const MOST_LAID = 5;

const run = () => /** @type {Run} */ (ENDLESS.value.run);

/** @param {Run} next */
const keep = (next) => ENDLESS.add({ best: Math.max(next.score, next.toBeat), run: next });

/** It fails if the run's cards are not this host's. @param {Run} dealtFor @returns {Promise<Position>} */
async function positionOf({ seed, score, row }) {
  const { colour, card } = await dealNext({ seed, score, row });
  return pictured({ colour, cards: [...row, card], marks: row.map(() => undefined) });
}

async function newRun() {
  const seed = newSeed();
  const { card } = await dealNext({ seed, score: 0, row: [] });
  // Later than the last, also if that came from a device whose clock is ahead.
  const began = Math.max(Date.now(), (ENDLESS.value.run?.began ?? 0) + 1);
  keep({ seed, began, score: 0, toBeat: 0, row: [card] });
  return positionOf(run());
}

const isRecord = () => run().score > run().toBeat;

/** Cards come until one is misplaced. @type {Row} */
const ENDLESS_ROW = {
  async position() {
    const kept = ENDLESS.value.run;
    if (!kept || kept.over) return newRun();
    return positionOf(kept).catch((error) => (isPassing(error) ? Promise.reject(error) : newRun()));
  },
  stamp: () => `${[run().seed, run().score, run().over]}`,
  place({ drawing, face, style, share }, _, isRight) {
    const row = [...run().row, { drawing, face, style, share }].slice(-MOST_LAID);
    keep(isRight ? { ...run(), score: run().score + 1, row } : { ...run(), over: true });
    return run().score;
  },
  isOver: () => Boolean(run().over),
  isFeat: isRecord,
  header: () => html`<h2>${tn("{n} card placed", "{n} cards placed", run().score)}</h2>
    <p class="endless-best">${icon("crown")}${t("Best: {n}", { n: ENDLESS.value.best })}</p>`,
  words([lead, detail]) {
    if (run().over) return [isRecord() ? t("A new best!") : lead, detail];
    return [lead, run().score ? detail : `${detail} ${t("One mistake ends the row.")}`];
  },
  ending: (play) => button(t("Try again"), () => play(ENDLESS_ROW), { class: "primary coach-go" }),
};

export default async function endless() {
  const { element } = await RowPlayer.of(ENDLESS_ROW);
  element.classList.add("endless");
  return element;
}
