// A strip at the foot of the screen: how far the engine has come, or what is wrong.

import { html, render } from "lit-html";
import { reloadUnlessJustDone } from "../lazily.js";
import { loadTexts } from "../loading.js";
import { onPreference } from "../preferences.js";
import { engine } from "../site/engine.js";
import { percent, t } from "../texts.js";
import { button } from "../ui/controls.js";
import { element } from "../ui/render.js";
import { offline } from "./offline.js";
import "./engine-state.css";

const strip = element(html`<aside class="engine-state"></aside>`);
let isDismissed = false;

/** @param {number} part @param {boolean} isStalled */
function progress(part, isStalled) {
  const words = isStalled ? t("Waiting for the network…") : t("Getting the games ready…");
  return html`<label>
    <span role="status">${words}</span>
    <span aria-hidden="true">${percent(part)}</span>
    <progress value=${part}></progress>
  </label>`;
}

/** @param {string} words @param {string} way @param {() => void} onward */
function warning(words, way, onward) {
  return html`<p role="alert">${words}</p>${button(way, onward, { class: "small" })}`;
}

function dismiss() {
  isDismissed = true;
  draw();
}

/** @param {import("../../workers/messages.js").Failure} failure */
function failureWords(failure) {
  if (failure === "too-old") {
    return t(
      "This browser cannot run the games. They need iOS 16.4, Chrome 112, Firefox 121 or newer.",
    );
  }
  if (failure !== "not-started") return t("The games could not be started.");
  return t(
    "This browser would not start WebAssembly, which the games run on. Close other tabs and apps, or try another browser.",
  );
}

function content() {
  const { state } = engine;
  if (!state) return null;
  if (state.type === "loading") return progress(state.part, state.isStalled);
  if (state.type === "failed") {
    return warning(failureWords(state.failure), t("Try again"), () => location.reload());
  }
  if (isDismissed) return null;
  if (offline.wrongFile) {
    const words = t(
      "This device cannot play with no network yet. The site's file {file} is missing or altered, and must be uploaded again.",
      { file: offline.wrongFile },
    );
    return warning(words, t("OK"), dismiss);
  }
  if (state.keepsGames) return null;
  const words = t(
    "This browser's storage is blocked or full. You can play, but a game ends if you close or reload the page.",
  );
  return warning(words, t("OK"), dismiss);
}

async function draw() {
  await loadTexts("shell").catch(() => {});
  const shown = content();
  strip.setAttribute("aria-label", "Spillebord");
  render(shown, strip);
  if (!shown) strip.remove();
  else if (!strip.isConnected) document.body.append(strip);
}

/** The web server has a new version, and this page is the old one. */
function reloadIfGone() {
  const { state } = engine;
  const isGone = state?.type === "failed" && state.failure === "gone" && navigator.onLine;
  if (isGone) reloadUnlessJustDone();
}

export function showEngineState() {
  engine.addEventListener("change", draw);
  engine.addEventListener("change", reloadIfGone);
  offline.addEventListener("change", draw);
  onPreference("language", draw);
}
