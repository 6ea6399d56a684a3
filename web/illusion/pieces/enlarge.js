import { openDialog } from "../../shell/ui/dialog.js";
import { h } from "../../shell/ui/dom.js";
import { card } from "./card.js";

/** @param {string} picture @param {string} title */
export function enlarge(picture, title) {
  const large = h("div", { class: "ill-large", onclick: () => dialog.close() }, card(picture));
  const dialog = openDialog(title, large);
}
