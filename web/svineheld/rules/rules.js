import { gameNamed } from "../../shell/games.js";
import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { chipPicture } from "../pieces/chip.js";
import { oddsList } from "../pieces/odds.js";
import { PARTS, partName, partPicture, pigPicture } from "../pieces/pig.js";
import { Top } from "../pieces/top.js";
import { lightArcs, wheelPicture } from "../pieces/wheel.js";
import "./rules.css";

/** @import {Wheel} from "../view.js" */
/** @import {Child} from "../../shell/ui/dom.js" */

/** On the standard wheel, this is a yellow arc that pays 2. */
const EXAMPLE_ARC = 1;

/** @param {string} text */
const rule = (text) => h("p", null, text);
/** @param {string} kind @param {string} mark @param {string} text */
const marked = (kind, mark, text) =>
  h("p", { class: `sv-note ${kind}` }, h("b", null, mark), " ", text);
/** @param {string} text */
const reading = (text) => marked("sv-reading", t("Our reading"), text);
/** @param {string} text */
const house = (text) => marked("sv-house", t("House rule"), text);
/** @param {Child[]} pictures */
const row = (...pictures) => h("div", { class: "sv-row", "aria-hidden": true }, ...pictures);

/** @param {string} title @param {Child} picture @param {Element[]} text */
function step(title, picture, ...text) {
  return h("section", null, h("h3", null, title), h("figure", null, picture), h("div", null, text));
}

/** @param {Wheel} wheel @param {number | null} arc */
function landed(wheel, arc) {
  const [picture, top] = [wheelPicture(wheel), new Top()];
  lightArcs(picture, arc === null ? [] : [arc]);
  top.lie({ arc, number: 0 });
  return h("div", { class: "sv-landed" }, picture, top.element);
}

function goal() {
  const parts = PARTS.map((part) => h("li", null, partPicture(part), partName(part)));
  return step(
    t("Win a whole pig"),
    pigPicture(PARTS),
    rule(t("A pig has eight different parts. Everyone starts by taking two from the pile.")),
    h("ul", { class: "sv-parts" }, parts),
    house(
      t(
        "You only take parts that your pig lacks. Shoulder, belly, ham and tail are our choice of parts.",
      ),
    ),
  );
}

/** @param {Wheel} wheel */
function spin(wheel) {
  return [
    step(
      t("Spin and throw"),
      oddsList(wheel),
      rule(t("Whoever has the smallest ears spins first, and then the top goes round clockwise.")),
      rule(
        t("While it spins, everyone throws one chip: the colour where they think it will stop."),
      ),
      reading(
        t("A thrown chip stays thrown. If the top stops before you throw, you miss that spin."),
      ),
    ),
    step(
      t("Right colour? Take parts!"),
      [
        landed(wheel, EXAMPLE_ARC),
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
      [landed(wheel, null), row(chipPicture("purple"), icon("play"), partPicture("trotter"))],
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
      t("The first whole pig wins. If several are finished in one spin, most parts in all wins."),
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

export default async function rules() {
  const { presets } = gameNamed("svineheld").facts;
  const { wheels } = /** @type {{wheels: Record<string, Wheel>}} */ (presets);
  const key = h(
    "footer",
    null,
    reading(t("settles something that the rulebook leaves open.")),
    house(t("fills in what our copy of the rulebook lacks.")),
  );
  return h("div", { class: "sv-rules" }, goal(), spin(wheels.odds), ending(), secondAct(), key);
}
