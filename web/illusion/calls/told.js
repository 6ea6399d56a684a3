import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { deviceName } from "../../shell/names.js";
import { t, tn } from "../../shell/texts.js";
import { icon } from "../../shell/ui/icons.js";
import { tick } from "../pieces/marks.js";
import { sharpestEye } from "./sharpest.js";
import "./told.css";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("../types.js").CallScore} CallScore */

/** So many names fit below the cards on a large screen. */
const FEW = 12;

/**
 * What the reveal tells of the round's side calls: who saw it, and how many each got right. Where
 * the names would crowd the cards out, they are folded away, and open over them.
 * @param {View} view @param {boolean} open @param {() => void} toggle
 */
export function toldCalls(view, open, toggle) {
  const calls = view.last_calls ?? [];
  if (!calls.length) return null;
  const rank = (/** @type {CallScore} */ eye) =>
    2 * Number(eye.device === view.device) + Number(saw(eye));
  const callers = [...calls].sort((a, b) => rank(b) - rank(a)).map((eye) => caller(view, eye));
  return html`<div class="ill-calls ${classMap({ open, many: hasManyCalls(view) })}">
    <h3>${whoSaw(view)}</h3>
    <button class="quiet" aria-expanded=${open} @click=${toggle}>
      ${t("Who saw it?")}${icon(open ? "down" : "up")}
    </button>
    <ul tabindex="0" aria-label=${t("This round's guesses")}>${callers}</ul>
    ${sharpestEye(view)}
  </div>`;
}

/** @param {View} view */
export function hasManyCalls({ last_calls: calls = [] }) {
  return calls.length > FEW;
}

/** In a few words; none if nobody called. @param {View} view */
export function whoSaw({ last_calls: calls = [], device }) {
  const finals = calls.filter(({ final }) => final);
  if (!finals.length) return calls.length ? t("This round's guesses") : "";
  const own = finals.find((eye) => eye.device === device);
  if (own) return saw(own) ? t("You saw it!") : t("It fooled you!");
  const right = finals.filter(saw).length;
  return right ? tn("{n} saw it!", "{n} saw it!", right) : t("Nobody saw it!");
}

/** Its call on the row that was doubted was right. @param {CallScore} eye */
function saw({ final }) {
  return final?.right === true;
}

/** @param {View} view @param {CallScore} eye */
function caller(view, eye) {
  const name = deviceName(view, eye.device);
  const score = t("{n} of {count} right", { n: eye.right, count: eye.made });
  return html`<li class=${classMap({ saw: saw(eye), mine: eye.device === view.device })}>
    ${saw(eye) ? html`<i role="img" aria-label=${t("Saw it")}>${tick()}</i>` : null}
    <bdi translate="no" title=${name}>${name}</bdi>
    <small role="img" aria-label=${score}>${eye.right}/${eye.made}</small>
  </li>`;
}
