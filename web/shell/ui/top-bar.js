import { link } from "../navigation.js";
import { t } from "../texts.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {string} title @param {Child[]} controls */
export function topBar(title, ...controls) {
  document.title = title === "Spillebord" ? title : `${title} · Spillebord`;
  const home = { class: "button quiet", "aria-label": t("Front page"), "data-focus": "home" };
  const parts = [link("./", home, icon("home")), h("h1", null, title)];
  return h("header", { class: "top-bar" }, parts, ...controls);
}

/** A page that only says why one cannot go on. @param {string} text @param {Child[]} actions */
export function messagePage(text, ...actions) {
  const home = link("./", { class: "button primary" }, t("Front page"));
  const card = [h("h2", null, text), h("div", { class: "actions" }, ...actions, home)];
  const main = h(
    "main",
    { class: "centred", tabindex: -1 },
    h("div", { class: "panel card" }, card),
  );
  return h("div", { class: "screen" }, topBar("Spillebord"), main);
}
