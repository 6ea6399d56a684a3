import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { hint } from "../../shell/ui/hints.js";
import { icon } from "../../shell/ui/icons.js";
import { animate } from "../../shell/ui/motion.js";
import { seatBadge, seatName } from "../../shell/ui/seat-tag.js";
import { colourName } from "../pieces/colours.js";
import { sounds } from "../pieces/sounds.js";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("./mat.js").Scene} Scene */

/** Whose turn it is, and what they can do. It takes the focus when a control goes away. */
export class Status {
  element = h("div", { class: "ill-status", tabindex: -1 });
  #called = false;

  /** @param {Scene} scene */
  draw(scene) {
    const { view } = scene;
    const seat = view.game.on_turn;
    if (seat === null) return redraw(this.element);
    const advice = adviceOn(scene);
    this.element.classList.toggle("mine", view.mine.includes(seat));
    redraw(
      this.element,
      seatBadge(view.seats[seat].badge),
      h("h2", null, headline(view, seat)),
      advice
        ? h("p", { class: "advice" }, icon("bulb"), advice)
        : h("p", null, view.moves.length ? prompt(scene) : lastMove(view)),
    );
  }

  /** Tells of a new turn: in words, in sound, and the first time with a hint. @param {Scene} scene */
  call(scene) {
    const { view } = scene;
    const { on_turn: seat, row } = view.game;
    if (seat === null) return;
    announce(`${lastMove(view)} ${headline(view, seat)}`);
    if (!view.moves.length) return;
    sounds.yourTurn();
    animate(this.element, { transform: ["scale(0.9)", "scale(1.02)", "none"] }, 450);
    const isFirst = !this.#called;
    this.#called = true;
    if (isFirst || row.length === 1) {
      hint("illusion-place", t("Look at one colour only. The row goes from less of it to more."));
    } else {
      hint("illusion-doubt", t("A card out of order? Doubt! If you are right, you get the arrow."));
    }
  }
}

/** The helper's answer, while the card lies in the gap that was asked about. @param {Scene} scene */
export function adviceOn({ view: { advice }, chosen }) {
  if (!advice || advice.move.at !== chosen) return null;
  return advice.looks_right
    ? t("The helper thinks this looks right.")
    : t("The helper would try another gap.");
}

/** @param {View} view @param {number} seat */
function headline(view, seat) {
  const name = seatName(view, seat);
  if (!view.mine.includes(seat)) return t("{name} is thinking…", { name });
  return view.mine.length > 1 ? t("Your turn, {name}", { name }) : t("Your turn");
}

/** @param {Scene} scene */
function prompt({ view: { game }, chosen }) {
  if (game.top === null) return t("There are no cards left, so you must doubt the row.");
  if (chosen !== null) return t("Happy with it? Tap again to leave it there.");
  if (game.row.length > 1) return t("Tap a + to place the card, or doubt.");
  return t("Tap a +. Does the next card have less {colour}, or more?", { colour: colourOf(game) });
}

/** @param {View} view */
function lastMove(view) {
  const { row, round } = view.game;
  const at = row.findIndex(({ order }) => order === row.length - 1);
  const by = row[at]?.by ?? null;
  return by === null
    ? t("Round {n} is about {colour}.", { n: round, colour: colourOf(view.game) })
    : t("{name} placed card {n} of {count}.", {
        name: seatName(view, by),
        n: at + 1,
        count: row.length,
      });
}

/** @param {View["game"]} game */
function colourOf({ arrow }) {
  return arrow ? colourName(arrow) : "";
}
