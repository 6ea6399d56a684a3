import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { attempt } from "../../shell/ui/controls.js";
import { icon } from "../../shell/ui/icons.js";
import { practicePicture } from "../alone/picture.js";
import { chipPicture } from "../pieces/chip.js";
import { oddsList } from "../pieces/odds.js";
import { PARTS, partName, partPicture, pigPicture } from "../pieces/pig.js";
import { Top } from "../pieces/top.js";
import { wheelPicture } from "../pieces/wheel.js";
import { presets } from "../presets.js";
import "./rules.css";

/** On the standard wheel, this is a yellow arc that pays 2. */
const EXAMPLE_ARC = 1;

/** @param {string} text */
const rule = (text) => html`<p>${text}</p>`;
/** @param {string} kind @param {string} mark @param {string} text */
const marked = (kind, mark, text) => html`<p class="sv-note ${kind}"><b>${mark}</b> ${text}</p>`;
/** @param {string} text */
const reading = (text) => marked("sv-reading", t("Our reading"), text);
/** @param {string} text */
const house = (text) => marked("sv-house", t("House rule"), text);
/** @param {unknown[]} pictures */
const row = (...pictures) => html`<div class="sv-row" aria-hidden="true">${pictures}</div>`;

/** @param {string} title @param {unknown} picture @param {unknown[]} text */
function step(title, picture, ...text) {
  return html`<section><h3>${title}</h3><figure>${picture}</figure><div>${text}</div></section>`;
}

/** @param {number | null} arc */
function landed(arc) {
  const [wheel, top] = [wheelPicture(presets().wheels.odds, arc === null ? [] : [arc]), new Top()];
  top.lie({ arc, number: 0 });
  return html`<div class="sv-landed">${wheel}${top.element}</div>`;
}

/** The game without a word, for a child who cannot read. The steps below say the same. */
function atAGlance() {
  const won = /** @type {const} */ (["ham", "tail"]);
  const lacking = PARTS.filter((part) => !won.some((one) => one === part));
  const parts = () => won.map((part) => partPicture(part));
  return html`<figure class="sv-glance">
    ${row(chipPicture("yellow"), icon("play"), landed(EXAMPLE_ARC), icon("play"), parts())}
    ${row(pigPicture(lacking), parts(), icon("play"), pigPicture(PARTS))}
  </figure>`;
}

function goal() {
  const parts = PARTS.map((part) => html`<li>${partPicture(part)}${partName(part)}</li>`);
  return step(
    t("Win a whole pig"),
    pigPicture(PARTS),
    rule(t("A pig has eight different parts. Everyone starts by taking two from the pile.")),
    html`<ul class="sv-parts">${parts}</ul>`,
    house(
      t(
        "You only take parts that your pig lacks. Shoulder, belly, ham and tail are our choice of parts.",
      ),
    ),
  );
}

function spin() {
  return [
    step(
      t("Spin and throw"),
      oddsList(presets().odds.odds),
      rule(t("Whoever has the smallest ears spins first, and then the top goes round clockwise.")),
      rule(
        t("While it spins, everyone throws one chip: the colour where they think it will stop."),
      ),
      reading(
        t("A thrown chip stays thrown. If the top stops before you throw, you miss that spin."),
      ),
      house(
        t(
          "With two or more people, the top stops after six seconds, and act 1 hands out the parts that you win. The lobby's options have a slower way.",
        ),
      ),
    ),
    step(
      t("Right colour? Take parts!"),
      [
        landed(EXAMPLE_ARC),
        row(chipPicture("yellow"), icon("play"), partPicture("ham"), partPicture("tail")),
      ],
      rule(t("The number in the arc says how many. Here, each yellow chip wins two parts.")),
      house(
        t(
          "The arcs, their numbers, and red and blue are our own. You can copy your box's wheel in the lobby.",
        ),
      ),
    ),
    step(
      t("Between two arcs"),
      [landed(null), row(chipPicture("purple"), icon("play"), partPicture("trotter"))],
      rule(t("If the top is not clearly in an arc, purple wins one part.")),
      reading(t("The top on the screen needs no judge. With a real top, the spinner decides.")),
    ),
  ];
}

function ending() {
  return step(
    t("The last part"),
    row(pigPicture(PARTS.slice(1)), "+", partPicture("head")),
    rule(
      t("The first whole pig wins. If several are finished in one spin, most pieces in all wins."),
    ),
    reading(
      t(
        "Count what you had after any raids, plus all that the arc pays. If that is level too, you share the win.",
      ),
    ),
  );
}

function secondAct() {
  return [
    step(
      t("Act 2: a secret chip"),
      row(chipPicture(null), chipPicture("red"), chipPicture("blue"), chipPicture("purple")),
      rule(
        t(
          "Before each spin you may lay one chip face down. Then you throw one of the other three.",
        ),
      ),
      reading(
        t(
          "Everyone sees that it lies there, but its colour is secret until the top stops. Purple may lie face down too.",
        ),
      ),
    ),
    step(
      t("Act 2: the raid"),
      row(
        pigPicture(["head", "jowl", "belly"]),
        partPicture("trotter"),
        icon("play"),
        pigPicture(["head", "ham", "tail"]),
      ),
      rule(
        t(
          "If your secret colour wins, you may snatch a part that you lack from your left neighbour: the next player.",
        ),
      ),
      rule(
        t(
          "If none of their parts fits, you may put one back in the pile instead. A last part is always safe.",
        ),
      ),
      reading(
        t(
          "A raid takes one part, whatever the arc pays. Raids go clockwise from the spinner, before anyone takes from the pile. Only then do we look for a winner.",
        ),
      ),
    ),
  ];
}

function practiceButton() {
  const open = async () => (await import("../alone/practice.js")).openPractice();
  return html`<button class="primary sv-to-practice" @click=${attempt(open)}>
    ${practicePicture()}${t("Practice round")}
  </button>`;
}

export default function rules() {
  return html`<div class="sv-rules">
    ${practiceButton()}${atAGlance()}${goal()}${spin()}${ending()}${secondAct()}
    <footer>
      ${reading(t("settles something that the rulebook leaves open."))}
      ${house(t("is our own, or fills in what our copy of the rulebook lacks."))}
    </footer>
  </div>`;
}
