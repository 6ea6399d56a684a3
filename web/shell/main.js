import pages from "built:games";
import { errorText } from "./errors.js";
import { lostPage } from "./front/code-form.js";
import { codeHere } from "./front/codes.js";
import { frontPage } from "./front/front-page.js";
import { games, offer } from "./games.js";
import { loadTexts } from "./loading.js";
import { revisit } from "./navigation.js";
import { askForPasswordWith, Refusal, request } from "./net/api.js";
import { started } from "./net/backend.js";
import { openEarly } from "./net/early-socket.js";
import { keyTo } from "./net/keys.js";
import { whenBack } from "./net/when-back.js";
import { onPreference } from "./preferences.js";
import { tablePage } from "./table/table-page.js";
import { t } from "./texts.js";
import { button } from "./ui/controls.js";
import { closeDialogs } from "./ui/dialog.js";
import { dismissHint } from "./ui/hints.js";
import { messagePage } from "./ui/top-bar.js";
import "./remote/remote.js";
import "./ui/sound.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let visits = 0;

/** So that a failure is told in the reader's language. @param {Promise<void>} texts @param {Promise<unknown>} rest */
function afterTexts(texts, rest) {
  return Promise.all([texts, rest.finally(() => texts)]);
}

async function loadGames() {
  if (!games.size) offer(await request("GET", "api/games"), pages);
}

async function pageHere() {
  const code = codeHere();
  if (code === null) return loadTexts("shell").then(() => lostPage());
  if (!code) {
    await afterTexts(loadTexts("shell"), loadGames());
    return frontPage();
  }
  openEarly(code);
  const key = keyTo(code);
  // A refused key is the table page's to explain, once there are words for it.
  const rest = [loadGames(), key.catch(() => {}), started(code)];
  await afterTexts(loadTexts("shell"), Promise.all(rest));
  return tablePage(code, key);
}

/** @param {unknown} error @param {number} number the visit's */
function errorPage(error, number) {
  whenBack(error, () => number === visits, revisit);
  if (error instanceof Refusal) console.warn(error);
  else console.error(error);
  return messagePage(errorText(error), button(t("Try again"), revisit, { class: "primary" }));
}

/** @param {Event} [event] */
async function visit(event) {
  const number = ++visits;
  if (event) closeDialogs();
  dismissHint();
  const page = await pageHere().catch((error) => errorPage(error, number));
  if (number !== visits) return;
  root.replaceChildren(page);
  if (!event) return;
  scrollTo(0, 0);
  root.querySelector("main")?.focus({ preventScroll: true });
}

askForPasswordWith(async (refusal) =>
  (await import("./dialogs/password.js")).askForPassword(refusal),
);

// too-old/gate.js takes the root away from a browser that cannot play.
if (root) {
  addEventListener("popstate", visit);
  onPreference("language", () => visit());
}

/** The first one, be it an error's. */
export const pageShown = root ? visit() : new Promise(() => {});
