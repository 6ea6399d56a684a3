import { html, render } from "lit-html";
import { t, tn } from "../../shell/texts.js";
import { choice } from "../../shell/ui/controls.js";
import { element } from "../../shell/ui/render.js";
import "./options.css";

/**
 * @import {Options, Settings} from "../types.js"
 * @typedef {Parameters<Required<import("../../shell/contract.js").GamePage>["options"]>[1]} Change
 */

const ROUNDS = Array.from({ length: 12 }, (_, n) => n + 1);
const SECONDS = [10, 15, 20, 30, 45, 60];
const MINUTES_A_ROUND = 3;

/** @param {Change} change @returns {import("../../shell/contract.js").OptionsForm} */
export function optionsForm(change) {
  const form = element(html`<div class="tg-options stack"></div>`);
  /** What has been asked for stays on show until it is answered. @type {Parameters<Change>[0][]} */
  let asked = [];
  let draw = () => {};
  /** @param {Parameters<Change>[0]} changed */
  const ask = async (changed) => {
    asked.push(changed);
    draw();
    await change(changed);
    asked = asked.filter((other) => other !== changed);
    draw();
  };
  /** @type {import("../../shell/contract.js").OptionsForm["show"]} */
  const show = (options, settings, editable) => {
    draw = () => {
      const chosen = Object.assign({ options, settings }, ...asked);
      const note = html`<p class="note">${t("Our own game with Illusion's cards, not the printed game")}</p>`;
      render([note, editable ? fields(chosen, ask) : summary(chosen)], form);
    };
    draw();
  };
  return Object.assign(form, { show });
}

/** A stopwatch that is filled as far as the game is long. @param {{options: Options, settings: Settings}} chosen */
export function summed({ options: { rounds }, settings: { pace } }) {
  const length = tn("{n} round", "{n} rounds", rounds);
  const paced = { auto: "", host: t("The host"), countdown: t("Countdown") }[pace];
  return {
    picture: html`<svg viewBox="0 0 60 40" fill="none" stroke="currentColor" stroke-width="2.5">
      <circle cx="30" cy="22" r="16" /><path d="M25 2h10M30 2v4" />
      <circle cx="30" cy="22" r="6.5" transform="rotate(-90 30 22)" stroke="var(--accent)" stroke-width="13"
        pathLength=${ROUNDS.length} stroke-dasharray="${rounds} ${ROUNDS.length}" />
    </svg>`,
    words: paced ? `${length} · ${paced}` : length,
  };
}

/** @param {number} rounds */
function length(rounds) {
  const minutes = rounds * MINUTES_A_ROUND;
  return tn("{n} round, about {minutes} minutes", "{n} rounds, about {minutes} minutes", rounds, {
    minutes,
  });
}

/** @param {Settings} settings */
function paceInWords({ pace, seconds }) {
  return {
    auto: t("The next card comes when everyone has answered."),
    host: t("The host brings each new card, so there is time to talk."),
    countdown: t("Everyone has {seconds} seconds for each card.", { seconds }),
  }[pace];
}

/**
 * @param {string} label @param {number[]} offered @param {number} chosen It may be a program's own.
 * @param {(n: number) => string} words @param {(n: number) => unknown} change
 */
function numbers(label, offered, chosen, words, change) {
  const all = [...new Set([...offered, chosen])].sort((a, b) => a - b);
  const pick = (/** @type {{target: HTMLSelectElement}} */ { target }) => change(+target.value);
  return html`<label><b>${label}</b><select @change=${pick}>
    ${all.map((n) => html`<option value=${n} .selected=${n === chosen}>${words(n)}</option>`)}
  </select></label>`;
}

/** @param {{options: Options, settings: Settings}} chosen @param {(changed: Parameters<Change>[0]) => unknown} ask */
function fields({ options, settings }, ask) {
  /** @type {[string, string][]} */
  const paces = [
    ["auto", t("Automatic")],
    ["host", t("The host")],
    ["countdown", t("Countdown")],
  ];
  const set = (/** @type {object} */ changed) => ask({ settings: { ...settings, ...changed } });
  const inSeconds = (/** @type {number} */ n) => tn("{n} second", "{n} seconds", n);
  return html`
    ${numbers(t("How long do you want to play?"), ROUNDS, options.rounds, length, (rounds) => ask({ options: { rounds } }))}
    ${choice(t("What sets the pace?"), paces, settings.pace, (pace) => set({ pace }))}
    <p class="note">${paceInWords(settings)}</p>
    ${settings.pace === "countdown" ? numbers(t("Time for each card"), SECONDS, settings.seconds, inSeconds, (seconds) => set({ seconds })) : null}`;
}

/** @param {{options: Options, settings: Settings}} chosen */
function summary({ options, settings }) {
  return html`<p><b>${length(options.rounds)}</b><br>${paceInWords(settings)}</p>`;
}
