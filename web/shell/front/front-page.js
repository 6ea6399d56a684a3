import { errorText } from "../errors.js";
import { gameNamed, games, loadGames } from "../games.js";
import { lazily } from "../lazily.js";
import { go, link, plainCode, tablePath } from "../navigation.js";
import { request } from "../net/api.js";
import { forgetKey, keepKey, keys, keyTo, tableRoute } from "../net/keys.js";
import { LANGUAGES, language, list, loadTexts, t } from "../texts.js";
import { attempt, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { seatName } from "../ui/seat-tag.js";
import { tiles } from "../ui/tiles.js";
import { topBar } from "../ui/top-bar.js";
import "./front-page.css";

const MOST_LISTED = 12;

const openSettings = async () => (await import("../dialogs/settings.js")).openSettings();

/** @param {string} game */
async function openTable(game) {
  const { code, key } = await request("POST", "api/tables", { body: { game } });
  keepKey(code, key);
  go(tablePath(code));
}

/** @param {string} name */
function box(name) {
  const { page } = gameNamed(name);
  const label = t("Play {game}", { game: page.title });
  return h(
    "button",
    { class: "box", onclick: attempt(() => openTable(name)), "data-game": name },
    h("span", { class: "cover", "aria-hidden": true }, page.cover()),
    h("span", { class: "visually-hidden" }, label),
    h(
      "span",
      { class: "box-title", "aria-hidden": true },
      page.title,
      h("span", { class: "box-play" }, icon("play")),
    ),
    h("span", { class: "box-tagline" }, page.tagline()),
  );
}

/** @param {string} name */
function shelf(name) {
  const { page } = gameNamed(name);
  const rules = async () => (await import("../dialogs/rules.js")).openRules(name);
  const print = async () => (await import("../dialogs/print.js")).openPrint(name);
  return h(
    "section",
    { class: "shelf", "aria-label": page.title },
    h("h2", null, page.title),
    h(
      "div",
      { class: "actions" },
      button(t("Rules"), rules, { class: "inlaid", sign: "rules" }),
      button(t("Print a set"), print, { class: "inlaid", sign: "print" }),
      page.extras.map((extra) =>
        link(
          `#/${name}/${extra.path}`,
          { class: "button inlaid extra" },
          extra.title(),
          h("small", null, extra.blurb()),
        ),
      ),
    ),
    h("small", null, page.credit()),
  );
}

function codeForm() {
  const field = h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const problem = h("p", { class: "warning", role: "alert" });
  const onsubmit = attempt(async () => {
    // A pasted link is as good as its code.
    const code = plainCode(field.value.split("/").findLast((part) => part.trim()) ?? "");
    problem.textContent = "";
    try {
      if (code) await keyTo(code);
    } catch (error) {
      // The table's own page offers the rescue code.
      if (/** @type {{code?: string}} */ (error).code !== "table-locked") {
        problem.textContent = errorText(error);
        return;
      }
    }
    if (code) go(tablePath(code));
  });
  const label = h("label", null, h("span", null, t("Have you got a table's code?")), field);
  const row = h("div", { class: "field-row" }, label, h("button", { class: "primary" }, t("Join")));
  return h("form", { class: "panel code-form", onsubmit }, row, problem);
}

/** @param {{code: string, key: string}} kept */
async function unfinished({ code, key }) {
  /** @type {import("../net/table.js").View | undefined} */
  const view = await request("GET", tableRoute(code), { key }).catch((error) => {
    if (["no-such-table", "bad-key"].includes(error.code)) forgetKey(code);
  });
  if (!view?.seats.length || view.result) return [];
  const names = list(view.seats.map((_, seat) => seatName(view, seat)));
  const title = `${gameNamed(view.table.game).page.title} · ${code}`;
  return [link(tablePath(code), { class: "button extra" }, title, h("small", null, names))];
}

function yourTables() {
  const section = h(
    "section",
    { class: "your-tables", hidden: true },
    h("h2", null, t("Your unfinished tables")),
  );
  Promise.all(keys().slice(0, MOST_LISTED).map(unfinished)).then((found) => {
    section.append(h("div", { class: "actions" }, found.flat()));
    section.hidden = !found.flat().length;
  });
  return section;
}

function reviewButton() {
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.onchange = attempt(async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await (await import("../review/review.js")).reviewFile(file);
  });
  return [
    picker,
    button(t("Review a saved game"), () => picker.click(), { class: "quiet", sign: "review" }),
  ];
}

/** The game's page at `#/GAME/PATH`, if the address names one. */
async function extraPage() {
  const [, name, path] = location.hash.split("/");
  const extra = games.get(name)?.page.extras.find((extra) => extra.path === path);
  if (!extra) return null;
  await loadTexts(`${name}/whole`);
  const main = h("main", { class: "extra-page", tabindex: -1 }, await lazily(extra.open()));
  const settings = button(t("Settings"), openSettings, { class: "quiet folding", sign: "menu" });
  return h("div", { class: "screen" }, topBar(extra.title(), settings), main);
}

export async function frontPage() {
  await loadGames();
  const names = [...games.keys()];
  await loadTexts("shell", ...names);
  document.title = "Spillebord";
  const own = LANGUAGES[language()];
  return (
    (await extraPage()) ??
    h(
      "div",
      { class: "front" },
      h(
        "header",
        null,
        h("h1", null, tiles("Spillebord")),
        h("p", null, t("Pick a game. Play on one screen or on many.")),
      ),
      h(
        "main",
        { tabindex: -1 },
        h("div", { class: "boxes" }, names.map(box)),
        codeForm(),
        yourTables(),
        h("div", { class: "shelves" }, names.map(shelf)),
      ),
      h(
        "footer",
        { class: "actions" },
        reviewButton(),
        button(`${t("Settings")} · ${own}`, openSettings, { class: "quiet", sign: "globe" }),
      ),
    )
  );
}
