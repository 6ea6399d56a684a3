import { html, nothing } from "lit-html";
import { percent, t } from "../../../shell/texts.js";
import { cssVars } from "../../../shell/ui/css-vars.js";
import { animate } from "../../../shell/ui/motion.js";
import { styleName } from "../../coach/style-names.js";
import { verdict } from "../../coach/verdict.js";
import { card, otherSide, TURN_MS, turn } from "../../pieces/card.js";
import { ink } from "../../pieces/colours.js";
import { faceUp } from "../deal.js";

const POUR_MS = 450;
/** The share that fills a measuring tube. */
const FULL_TUBE = 36;

/**
 * Two cards to choose between. Once one is picked, both show the colour alone, and its share.
 * @param {import("../deal.js").Hand} hand @param {number | null} picked
 * @param {(side: number, click: MouseEvent) => void} pick
 */
export function pair({ colour, cards }, picked, pick) {
  const names = [t("The first card"), t("The second card")];
  const most = Math.max(...cards.map(({ share }) => share));
  const open = picked !== null;
  const sides = cards.map(
    (dealt, side) => html`<div>
      <button class="ill-slot ${side === picked ? "picked" : ""}" aria-label=${names[side]}
        ?disabled=${open} @click=${(/** @type {MouseEvent} */ click) => pick(side, click)}>
        ${card(faceUp(dealt), open ? otherSide(dealt.alone) : nothing)}
      </button>
      <div class="trainer-gauge">${open ? measured(dealt, most, side === picked) : unknown()}</div>
    </div>`,
  );
  return html`<div class="trainer-pair" ${cssVars({ "--ink-of-round": ink(colour) })}>${sides}</div>`;
}

function unknown() {
  return html`<span class="trainer-tube"></span>
    <b class="unknown" aria-hidden="true">?</b><small></small>`;
}

/** @param {import("../deal.js").Card} dealt @param {number} most @param {boolean} picked */
function measured({ share, style }, most, picked) {
  const length = { "--share": share / Math.max(most, FULL_TUBE) };
  return html`<span class="trainer-tube"><i ${cssVars(length)}></i></span>
    <b>${percent(share / 100)}${picked ? verdict(share === most) : nothing}</b>
    <small>${styleName(style)}</small>`;
}

/** @param {Element} mat With a new pair on it. */
export function animateDeal(mat) {
  mat.querySelectorAll(".ill-card").forEach((piece, side) => {
    const from = `translateY(-12%) rotate(${side ? 5 : -5}deg) scale(1.08)`;
    animate(piece, { transform: [from, "none"], opacity: [0, 1] }, 260);
  });
}

/** @param {Element} mat With a pair on it that has just been answered. */
export function animateAnswer(mat) {
  for (const piece of mat.querySelectorAll(".ill-card")) {
    turn(piece);
    animate(piece.children[0], { opacity: [1, 1] }, TURN_MS / 2);
  }
  for (const bar of mat.querySelectorAll(".trainer-tube i")) {
    animate(bar, { transform: ["var(--empty)", "none"] }, POUR_MS);
  }
  for (const mark of mat.querySelectorAll(".coach-verdict")) {
    animate(mark, { transform: ["scale(3)", "none"], opacity: [0, 1] }, 300);
  }
}
