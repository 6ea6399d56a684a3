import { t } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { animate } from "../../shell/ui/motion.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { landingWords } from "../board/words.js";
import { chipPicture, colourName } from "../pieces/chip.js";
import { pigPicture } from "../pieces/pig.js";
import { lightArcs, wheelPicture } from "../pieces/wheel.js";
import { chanceWords, points, spinWords, tipWords } from "./words.js";

/** @import {Story} from "./story.js" */
/** @import {Colour, Landing} from "../view.js" */

const POP = [
  { opacity: 0, transform: "translateY(-40px)" },
  { opacity: 1, transform: "none" },
];

/** The wheel, the chips and the pigs after one spin; `show(step)` picks which. @param {Story} story */
export function scene(story) {
  const wheel = wheelPicture(story.wheel);
  const headline = h("p", { "aria-live": "polite" });
  const rows = h("ul", { class: "svr-standings", "--seats": story.seats.length });
  const notes = h("div", { class: "svr-notes", "aria-live": "polite" });

  /** @param {number} step */
  function show(step) {
    const spin = step ? story.spins[step - 1] : null;
    lightArcs(wheel, spin && (spin.landing.arc === null ? [] : [spin.landing.arc]));
    headline.textContent = spin ? landingWords(spin.landing) : t("The pigs at the start");
    redraw(
      rows,
      story.seats.map((_, seat) => row(story, step, seat)),
    );
    redraw(
      notes,
      spin && spinWords(story, spin).map((words) => h("p", null, words)),
      spin?.tip &&
        h("p", { class: "svr-tip" }, icon("bulb"), h("span", null, tipWords(story, spin.tip))),
    );
    for (const part of rows.querySelectorAll(".svr-gained")) animate(part, POP, { duration: 320 });
  }

  const landed = h("div", { class: "svr-landed" }, wheel, headline);
  const column = h("p", { class: "svr-column", "aria-hidden": true }, t("Chance to win"));
  return Object.assign(h("div", { class: "svr-scene" }, landed, column, rows, notes), { show });
}

/** @param {Story} story @param {number} step @param {number} seat */
function row(story, step, seat) {
  const now = story.standings[step];
  const before = story.standings[Math.max(0, step - 1)];
  const landing = step ? story.spins[step - 1].landing : null;
  const won = step === story.spins.length && story.winners.includes(seat);
  const pig = pigPicture(now.pigs[seat]);
  for (const part of now.pigs[seat].filter((each) => !before.pigs[seat].includes(each))) {
    pig.querySelector(`[data-part="${part}"]`)?.classList.add("svr-gained");
  }
  return h(
    "li",
    { class: won && "svr-won" },
    seatTag(story, seat),
    pig,
    h(
      "span",
      { class: "svr-played" },
      h("span", null, t("{count} of 8", { count: now.pigs[seat].length })),
      landing && chips(landing, seat),
    ),
    h(
      "span",
      { class: "svr-odds" },
      h("span", { class: "visually-hidden" }, t("Chance to win"), " "),
      h("b", null, chanceWords(now.chances[seat])),
      " ",
      landing && change(now.chances[seat] - before.chances[seat]),
    ),
  );
}

/** @param {number} by */
function change(by) {
  return Math.abs(by) >= 0.005 && h("span", { "data-sign": Math.sign(by) }, points(by));
}

/** The thrown chip, and the hidden one peeping out from under its back. @param {Landing} landing @param {number} seat */
function chips({ bets, hidden, colour }, seat) {
  /** @param {Colour} chip @param {string} label @param {Element} [back] */
  const laid = (chip, label, back) => {
    const look = { class: chip === colour ? "svr-laid svr-hit" : "svr-laid", title: label };
    return h("span", { ...look, role: "img", "aria-label": label }, back, chipPicture(chip));
  };
  const [bet, secret] = [bets[seat], hidden[seat]];
  return [
    bet && laid(bet, t("Thrown: {colour}", { colour: colourName(bet) })),
    secret &&
      laid(secret, t("Face down: {colour}", { colour: colourName(secret) }), chipPicture(null)),
  ];
}
