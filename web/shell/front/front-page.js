import { html, render } from "lit-html";
import { backendCan, gameNamed, games } from "../games.js";
import { lazily } from "../lazily.js";
import { loadTexts } from "../loading.js";
import { go, link, tablePath } from "../navigation.js";
import { footer } from "../net/backend.js";
import { LANGUAGES, language, t } from "../texts.js";
import { attempt, button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { element } from "../ui/render.js";
import { nameTab } from "../ui/tab.js";
import { tiles } from "../ui/tiles.js";
import { topBar } from "../ui/top-bar.js";
import { codeForm } from "./code-form.js";
import { ladder } from "./ladder.js";
import { openTable } from "./open-table.js";
import { backToTable, yourTables } from "./your-tables.js";
import "./front-page.css";

const openSettings = async () => (await import("../dialogs/settings.js")).openSettings();

/** @param {string} name */
function box(name) {
  const { page } = gameNamed(name);
  const open = async () => go(tablePath((await openTable(name)).code));
  return html`<button class="box" data-game=${name} @click=${attempt(open)}>
    <span class="cover" aria-hidden="true">${page.cover()}</span>
    <span class="visually-hidden">${t("Play {game}", { game: page.title })}</span>
    <span class="box-title" aria-hidden="true">${page.title}<span class="box-play">${icon("play")}</span></span>
    <span class="box-tagline">${page.tagline()}</span>
  </button>`;
}

/** @param {string} name */
function shelf(name) {
  const { page, facts } = gameNamed(name);
  const rules = async () => (await import("../dialogs/rules.js")).openRules(name);
  const print = async () => (await import("../printing/dialog.js")).openPrint(name);
  const extras = page.extras.map(
    ({ path, picture, title, blurb }) =>
      blurb &&
      link(`#/${name}/${path}`, html`${picture?.()}${title()}<small>${blurb()}</small>`, {
        class: `button inlaid extra ${picture ? "pictured" : ""}`,
      }),
  );
  return html`<section class="shelf" aria-label=${page.title}>
    <h2>${page.title}</h2>
    ${ladder(name)}
    <div class="actions">
      ${button(t("Rules"), rules, { class: "inlaid", icon: "rules" })}
      ${facts.has_print ? button(t("Print a set"), print, { class: "inlaid", icon: "print" }) : null}
      ${extras}
    </div>
    <small>${page.credit()}</small>
  </section>`;
}

function reviewButton() {
  const review = attempt(async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await (await import("../review/review.js")).reviewFile(file);
  });
  /** @type {HTMLInputElement} */
  const picker = element(
    html`<input type="file" accept=".json,application/json" hidden @change=${review}>`,
  );
  return [
    picker,
    button(t("Review a saved game"), () => picker.click(), { class: "quiet", icon: "review" }),
  ];
}

/** The game's page at `#/GAME/PATH`, if the address names one. */
async function extraPage() {
  const [, name, path, rest] = location.hash.split("/");
  const extra = games.get(name)?.page.extras.find((extra) => extra.path === path);
  if (!extra) return null;
  await loadTexts(name);
  const content = await lazily(extra.open(rest));
  const settings = button(t("Settings"), openSettings, { class: "quiet folding", icon: "menu" });
  return html`<div class="screen">
    ${topBar(extra.title(), settings)}
    <main class="extra-page" tabindex="-1">${content}</main>
  </div>`;
}

/** @param {string[]} names */
function gamesPage(names) {
  const settings = `${t("Settings")} · ${LANGUAGES[language()]}`;
  const shelves = element(html`<div class="shelves"></div>`);
  // A game that ended while this device was away may have won a rung.
  const drawShelves = () => render(names.map(shelf), shelves);
  drawShelves();
  return html`<div class="front">
    <header>
      <h1>${tiles("Spillebord")}</h1>
      <p>${backendCan("invite") ? t("Pick a game. Play on one screen or on many.") : t("Pick a game. Play alone, or pass the screen round.")}</p>
    </header>
    <main tabindex="-1">
      ${backToTable()}
      <div class="boxes">${names.map(box)}</div>
      <div class="ways-in">${backendCan("invite") ? codeForm() : null}${names.map((name) => gameNamed(name).page.today?.())}</div>
      ${yourTables(drawShelves)}
      ${shelves}
    </main>
    <footer class="actions">
      ${reviewButton()}${button(settings, openSettings, { class: "quiet", icon: "globe" })}
      ${footer()}
    </footer>
  </div>`;
}

export async function frontPage() {
  const names = [...games.keys()];
  await loadTexts("shell");
  nameTab("Spillebord");
  return element((await extraPage()) ?? gamesPage(names));
}
