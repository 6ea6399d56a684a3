// Who made a card of this game, if it is an own one and she is at the table.
import { html } from "lit-html";
import { personName } from "../../shell/names.js";
import { t } from "../../shell/texts.js";
import { icon } from "../../shell/ui/icons.js";

/** @typedef {Pick<import("../../shell/types.js").View, "painters" | "people">} View */

/** @param {View} view @param {number} card */
function painterOf({ painters, people }, card) {
  const painter = people.find(({ id }) => id === painters?.[card]);
  return painter && personName(painter.name);
}

/** @param {View} view @param {number} card */
export function paintedBy(view, card) {
  const name = painterOf(view, card);
  return name ? t("Painted by {name}", { name }) : "";
}

/** It lies on the card's lower edge. @param {View} view @param {number} card */
export function signature(view, card) {
  const name = painterOf(view, card);
  return (
    name &&
    html`<span class="ill-signature">${icon("edit")}<bdi translate="no">${name}</bdi></span>`
  );
}
