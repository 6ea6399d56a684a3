import { html } from "lit-html";
import { deviceName, withNames } from "../../shell/names.js";
import { list, t } from "../../shell/texts.js";
import { icon } from "../../shell/ui/icons.js";
import "./sharpest.css";

/** @typedef {import("../../shell/contract.js").View} View */

const MOST_NAMED = 3;

/** Who has called best this evening, of those who have been right at all. @param {View & import("../types.js").SideView} view */
export function sharpestEye(view) {
  const best = view.eyes?.find(({ right }) => right);
  if (!best) return null;
  const names = (view.eyes ?? [])
    .filter(({ right, made }) => right === best.right && made === best.made)
    .map(({ device }) => deviceName(view, device));
  const others = t("{n} others", { n: names.length - MOST_NAMED + 1 });
  const named = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), others] : names;
  return html`<p class="ill-sharpest">
    ${icon("eye")}
    <span>
      <small>${t("Sharpest eye tonight")}</small>
      <b>${withNames(list(named))}</b>
      <span>${t("{n} of {count} right", { n: best.right, count: best.made })}</span>
    </span>
  </p>`;
}
