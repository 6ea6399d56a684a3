// The browser's tab, which calls a player who is looking elsewhere.
import { t } from "../texts.js";
import turnIcon from "../your-turn.svg";

const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=icon]"));
const usualIcon = link?.getAttribute("href") ?? "";
let name = "Spillebord";
let hasMove = false;

function draw() {
  const title = hasMove ? `▶ ${t("It's your turn!")} · ${name}` : name;
  if (document.title !== title) document.title = title;
}

/** @param {string} title */
export function nameTab(title) {
  name = title === "Spillebord" ? title : `${title} · Spillebord`;
  draw();
}

/** @param {boolean} isTurn */
export function markTab(isTurn) {
  if (isTurn === hasMove) return;
  hasMove = isTurn;
  link?.setAttribute("href", hasMove ? turnIcon : usualIcon);
  draw();
}
