import { closeDialogs } from "./dialog.js";
import { h } from "./dom.js";
import { errorText } from "./errors.js";
import { dismissHint } from "./hints.js";
import { lazily } from "./lazily.js";
import { FRONT, plainCode, revisit } from "./navigation.js";
import { onPreference } from "./preferences.js";
import { loadTexts, t } from "./texts.js";
import { messagePage } from "./top-bar.js";
import "./sound.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let visits = 0;

async function pageHere() {
  const path = location.pathname.slice(new URL(FRONT).pathname.length);
  const code = path.match(/^t\/([^/]+)/)?.[1];
  const texts = loadTexts("shell");
  if (code) {
    const [{ tablePage }] = await lazily(Promise.all([import("./table-page.js"), texts]));
    return tablePage(plainCode(decodeURIComponent(code)));
  }
  const [{ frontPage }] = await lazily(Promise.all([import("./front-page.js"), texts]));
  return frontPage();
}

/** @param {Event} [event] */
async function visit(event) {
  const number = ++visits;
  if (event) closeDialogs();
  dismissHint();
  const page = await pageHere().catch((error) =>
    messagePage(errorText(error), h("button", { onclick: revisit }, t("Try again"))),
  );
  if (number !== visits) return;
  root.replaceChildren(page);
  if (!event) return;
  scrollTo(0, 0);
  root.querySelector("main")?.focus({ preventScroll: true });
}

addEventListener("popstate", visit);
onPreference("language", () => visit());
visit();
