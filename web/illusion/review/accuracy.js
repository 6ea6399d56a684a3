import { percent, t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { colourName } from "../pieces/colours.js";
import { PALETTE } from "../pieces/palette.js";
import "./accuracy.css";

/** @typedef {import("./reviewed.js").Tally} Tally @typedef {import("../view.js").Colour} Colour */

const COLOURS = /** @type {Colour[]} */ (Object.keys(PALETTE));
/** More cards than this are drawn as one bar. */
const MOST_PIPS = 12;

/** @param {Tally} tally */
function counted({ right, of }) {
  return t("{n} of {count} right", { n: right, count: of });
}

/** A little card for each placement, filled if it was right. @param {Tally} tally */
function pips({ right, of }) {
  const sizes = of > MOST_PIPS ? [right, of - right] : Array(of).fill(1);
  const filled = of > MOST_PIPS ? 1 : right;
  const marks = sizes.map(
    (size, n) => size > 0 && h("i", { class: n < filled && "right", "--size": size }),
  );
  return h("span", { class: "review-pips", "aria-hidden": true }, marks);
}

/** @param {string} name @param {Tally} tally @param {string} ink */
function line(name, tally, ink) {
  const rate =
    tally.rate === null
      ? h("span", { class: "coach-note" }, t("Too few cards to tell"))
      : h("b", { class: "review-rate" }, percent(tally.rate));
  const count = tally.of > 0 && h("span", { class: "review-count" }, pips(tally), counted(tally));
  return h("div", { "--ink-of-round": ink }, h("dt", null, name), h("dd", null, count, rate));
}

/** @param {import("./reviewed.js").Player[]} players @param {import("../../shell/ui/seat-tag.js").Seating} table */
export function accuracy(players, table) {
  const sheets = players.map(({ placements, colours, doubts }, seat) => {
    const lines = COLOURS.map((colour) =>
      line(colourName(colour), colours[colour], PALETTE[colour]),
    );
    const doubted = h("dd", null, doubts.of ? counted(doubts) : t("Never doubted"));
    return h(
      "li",
      null,
      h("h4", null, seatTag(table, seat)),
      h(
        "dl",
        null,
        lines,
        line(t("All cards"), placements, "var(--ink-soft)"),
        h("div", null, h("dt", null, t("Doubts")), doubted),
      ),
    );
  });
  return h("ul", { class: "review-players" }, sheets);
}
