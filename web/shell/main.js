import { errorText } from "./errors.js";
import { lazily } from "./lazily.js";
import { FRONT, plainCode, revisit } from "./navigation.js";
import { onPreference } from "./preferences.js";
import { loadTexts, t } from "./texts.js";
import { closeDialogs } from "./ui/dialog.js";
import { h } from "./ui/dom.js";
import { dismissHint } from "./ui/hints.js";
import { messagePage } from "./ui/top-bar.js";
import "./ui/sound.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let visits = 0;

async function pageHere() {
  const path = location.pathname.slice(new URL(FRONT).pathname.length);
  const code = path.match(/^t\/([^/]+)/)?.[1];
  const texts = loadTexts("shell");
  if (code) {
    const [{ tablePage }] = await lazily(Promise.all([import("./table/table-page.js"), texts]));
    return tablePage(plainCode(decodeURIComponent(code)));
  }
  const [{ frontPage }] = await lazily(Promise.all([import("./front/front-page.js"), texts]));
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
