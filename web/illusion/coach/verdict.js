import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { mark } from "../pieces/marks.js";
import "./coach.css";

/** A tick or a cross. @param {boolean} right */
export function verdict(right) {
  const look = { class: `coach-verdict ${right ? "right" : "wrong"}`, role: "img" };
  const name = { "aria-label": right ? t("Right") : t("Wrong") };
  return h("span", { ...look, ...name }, right ? mark("tick") : icon("close"));
}

/** One bead for each try, filled in as they are made. @param {boolean[]} outcomes @param {number} count */
export function beads(outcomes, count) {
  const state = (/** @type {number} */ n) =>
    n < outcomes.length ? (outcomes[n] ? "right" : "wrong") : n === outcomes.length && "next";
  const string = Array.from({ length: count }, (_, n) => h("i", { class: state(n) }));
  return h("span", { class: "coach-beads", "aria-hidden": true }, string);
}
