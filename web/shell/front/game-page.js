// A game's own page, with all that needs no table, and the frame around each of its extras.

import { html, render } from "lit-html";
import { gameNamed } from "../games.js";
import { lazily } from "../lazily.js";
import { loadTexts } from "../loading.js";
import { link } from "../navigation.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { jsonPicker } from "../ui/json-picker.js";
import { element } from "../ui/render.js";
import { topBar } from "../ui/top-bar.js";
import { askTables } from "./kept-tables.js";
import { ladder } from "./ladder.js";
import { play } from "./open-table.js";
import "./game-page.css";

/** @import {Extra} from "../contract.js" */

function reviewButton() {
  const picker = jsonPicker(async (file) => (await import("../review/review.js")).reviewFile(file));
  return [
    picker,
    button(t("Review a saved game"), () => picker.click(), { class: "quiet", icon: "review" }),
  ];
}

/** A game that ended while this device was away may have won a rung. @param {string} name */
function freshLadder(name) {
  const shelf = element(html`<div class="shelf"></div>`);
  const draw = () => render(ladder(name), shelf);
  draw();
  askTables().then(draw);
  return shelf;
}

/** @param {string} name @param {Extra[]} extras */
function overview(name, extras) {
  const { page, facts } = gameNamed(name);
  const rules = async () => (await import("../dialogs/rules.js")).openRules(name);
  const print = async () => (await import("../printing/dialog.js")).openPrint(name);
  const links = extras.flatMap(({ path, picture, title, blurb }) =>
    blurb
      ? link(`#/${name}/${path}`, html`${picture?.()}${title()}<small>${blurb()}</small>`, {
          class: `button inlaid extra ${picture ? "pictured" : ""}`,
        })
      : [],
  );
  return html`<main class="game-page" tabindex="-1">
    <div class="panel game-lead">
      <span class="cover" aria-hidden="true">${page.cover()}</span>
      <p>${page.tagline()} <small>${page.credit()}</small></p>
      <div class="actions">
        ${button(t("Play {game}", { game: page.title }), () => play(name), { class: "primary large", icon: "play" })}
        ${button(t("Rules"), rules, { icon: "rules" })}
      </div>
    </div>
    ${freshLadder(name)}
    ${links.length ? html`<div class="shelf extras">${links}</div>` : null}
    <div class="actions">
      ${facts.has_print ? button(t("Print a set"), print, { class: "quiet", icon: "print" }) : null}
      ${page.review ? reviewButton() : null}
    </div>
  </main>`;
}

/** @param {string} name @param {string} [path] @param {string} [rest] as in `#/NAME/PATH/REST` */
export async function gamePage(name, path, rest) {
  const { page } = gameNamed(name);
  const [extras] = await Promise.all([lazily(page.extras()), loadTexts(name)]);
  const extra = extras.find((each) => each.path === path);
  const content = extra
    ? html`<main class="extra-page" tabindex="-1">${await lazily(extra.open(rest))}</main>`
    : overview(name, extras);
  const settings = async () => (await import("../dialogs/settings.js")).openSettings();
  return html`<div class="screen">
    ${topBar(extra?.title() ?? page.title, button(t("Settings"), settings, { class: "quiet folding", icon: "menu" }))}
    ${content}
  </div>`;
}
