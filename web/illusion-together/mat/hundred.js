import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { percent } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import "./hundred.css";

/** @param {number} n */
function square(n) {
  return html`<i ${cssVars({ "--x": n % 10, "--y": Math.floor(n / 10) })}></i>`;
}

/** A square for each percent, filled from the bottom. @param {import("./scene.js").Scene} scene */
export function hundred({ filled }) {
  const squares = () => Array.from({ length: filled ?? 0 }, (_, n) => square(n));
  return html`<div class="tg-hundred" aria-hidden="true">
    <b>${filled === null ? "?" : percent(filled / 100)}</b>
    <div>${guard([filled], squares)}</div>
  </div>`;
}
