import { html } from "lit-html";
import { backendCan, gameNamed, games } from "../games.js";
import { lazily } from "../lazily.js";
import { loadTexts } from "../loading.js";
import { link } from "../navigation.js";
import { footer } from "../net/backend.js";
import { LANGUAGES, language, t } from "../texts.js";
import { attempt, button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { element } from "../ui/render.js";
import { nameTab } from "../ui/tab.js";
import { tiles } from "../ui/tiles.js";
import { codeForm } from "./code-form.js";
import { play } from "./open-table.js";
import { yourTables } from "./your-tables.js";
import "./front-page.css";

/** The picture opens a table, and the line below it the game's own page. @param {string} name */
function box(name) {
  const { page } = gameNamed(name);
  const named = { game: page.title };
  return html`<div class="boxed">
    <button class="box" data-game=${name} @click=${attempt(() => play(name))}>
      <span class="cover" aria-hidden="true">${page.cover()}</span>
      <span class="visually-hidden">${t("Play {game}", named)}</span>
      <span class="box-title" aria-hidden="true">${page.title}<span class="box-play">${icon("play")}</span></span>
      <span class="box-tagline">${page.tagline()}</span>
    </button>
    ${link(`#/${name}`, [t("Rules and more"), icon("down")], { class: "box-more", "aria-label": t("Rules and more: {game}", named) })}
  </div>`;
}

/** @param {string[]} names */
function gamesPage(names) {
  const settings = `${t("Settings")} · ${LANGUAGES[language()]}`;
  const openSettings = async () => (await import("../dialogs/settings.js")).openSettings();
  const [waiting, others] = yourTables();
  return html`<div class="front">
    <header>
      <h1>${tiles("Spillebord")}</h1>
      <p>${backendCan("invite") ? t("Pick a game. Play on one screen or on many.") : t("Pick a game. Play alone, or pass the screen round.")}</p>
    </header>
    <main tabindex="-1">
      ${waiting}
      <div class="boxes">${names.map(box)}</div>
      <div class="ways-in">${backendCan("invite") ? codeForm() : null}${names.map((name) => gameNamed(name).page.today?.())}</div>
      ${others}
    </main>
    <footer class="actions">
      ${button(settings, openSettings, { class: "quiet", icon: "globe" })}
      ${footer()}
    </footer>
  </div>`;
}

/** The front page itself, or a game's own page at `#/GAME`, or one of its extras. */
export async function frontPage() {
  const [, name, path, rest] = location.hash.split("/");
  await loadTexts("shell");
  if (games.has(name)) {
    const { gamePage } = await lazily(import("./game-page.js"));
    return element(await gamePage(name, path, rest));
  }
  nameTab("Spillebord");
  return element(gamesPage([...games.keys()]));
}
