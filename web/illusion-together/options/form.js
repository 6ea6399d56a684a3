import { html, render } from "lit-html";
import { recall, remember } from "../../shell/preferences.js";
import { t, tn } from "../../shell/texts.js";
import { button, choice } from "../../shell/ui/controls.js";
import { element } from "../../shell/ui/render.js";
import { ROUNDS } from "./options.js";
import "./form.css";

/**
 * @import {Options, Settings} from "../types.js"
 * @typedef {Parameters<Required<import("../../shell/contract.js").GamePage>["options"]>[0]} Change
 */

const SECONDS = [10, 15, 20, 30, 45, 60];
const MINUTES_A_ROUND = 3;
const LAST_SET = 999_999;
/** A teacher gets her last set again, for the next class. */
const OWN_SET = "illusion-together.set";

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
      render(editable ? fields(chosen, ask) : summary(chosen), form);
    };
    draw();
  };
  return Object.assign(form, { show });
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

const lessonInWords = () =>
  t(
    "Every card asks for a percentage. Pupils can sit down late, and nobody waits for one who has left.",
  );

/** Short enough to be written on a board. */
const drawSet = () => 1 + Math.floor(Math.random() * 9999);

/**
 * A lesson is one choice, which stands for four.
 * @param {{options: Options, settings: Settings}} chosen @param {(changed: Parameters<Change>[0]) => unknown} ask
 */
function occasion({ options, settings }, ask) {
  const useSet = (/** @type {number} */ set, more = {}) => {
    remember(OWN_SET, set);
    return { ...settings, ...more, set, own_cards: false };
  };
  const choose = (/** @type {string} */ kind) =>
    ask(
      kind === "lesson"
        ? {
            options: { ...options, questions: "estimates" },
            settings: useSet(recall(OWN_SET, 0) || drawSet(), { classroom: true, pace: "host" }),
          }
        : {
            options: { ...options, questions: "mixed" },
            settings: { ...settings, classroom: false, pace: "auto", set: null, own_cards: true },
          },
    );
  const type = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.reportValidity() && ask({ settings: useSet(target.valueAsNumber) });
  /** @type {[string, string][]} */
  const kinds = [
    ["party", t("A party")],
    ["lesson", t("A lesson")],
  ];
  const field = html`<input type="number" inputmode="numeric" required min="1" max=${LAST_SET}
    .value=${String(settings.set ?? "")} @change=${type}>`;
  const lesson = html`<p class="note">${lessonInWords()}</p>
    <div class="field-row">
      <label><b>${t("Set of cards")}</b>${field}</label>
      ${button(t("Other cards"), () => ask({ settings: useSet(drawSet()) }))}
    </div>
    <p class="note">${t("The same number gives the same cards, in any class and on any computer.")}</p>`;
  return html`${choice(t("What is it for?"), kinds, settings.classroom ? "lesson" : "party", choose)}
    ${settings.classroom ? lesson : null}`;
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
  const inRounds = (/** @type {number} */ n) => tn("{n} round", "{n} rounds", n);
  const inSeconds = (/** @type {number} */ n) => tn("{n} second", "{n} seconds", n);
  return html`
    ${occasion({ options, settings }, ask)}
    ${numbers(t("How long do you want to play?"), ROUNDS, options.rounds, inRounds, (rounds) => ask({ options: { ...options, rounds } }))}
    <p class="note">${length(options.rounds)}</p>
    ${choice(t("What sets the pace?"), paces, settings.pace, (pace) => set({ pace }))}
    <p class="note">${paceInWords(settings)}</p>
    ${settings.pace === "countdown" ? numbers(t("Time for each card"), SECONDS, settings.seconds, inSeconds, (seconds) => set({ seconds })) : null}`;
}

/** @param {{options: Options, settings: Settings}} chosen */
function summary({ options, settings }) {
  return html`<p><b>${length(options.rounds)}</b><br>${paceInWords(settings)}</p>
    ${settings.classroom ? html`<p>${lessonInWords()}</p>` : null}`;
}
