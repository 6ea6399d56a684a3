// The static site's first module: the page, with what its engine and its service worker need.

import site from "built:site";
import { codeHere } from "../front/codes.js";
import { keptTables } from "../front/kept-tables.js";
import { useGame } from "../loading.js";
import { pageShown } from "../main.js";
import { engine } from "../site/engine.js";
import { ownTables } from "../site/own-tables.js";
import { keepInTouch, placeOf, relayNews } from "../site/whereabouts.js";
import { showEngineState } from "./engine-state.js";
import { keepForOffline, serviceWorkers } from "./offline.js";
import { reloadForNewVersions, updateIfOutdated } from "./versions.js";
import "./about.css";

/** Where there are relays, a visitor may only have come to type a code, and needs no engine. */
function needsEngine() {
  if (!site.relays.length) return true;
  const code = codeHere();
  if (code) return placeOf(code) === "here";
  const isApp = matchMedia("(display-mode: standalone)").matches;
  return isApp || !!serviceWorkers()?.controller || ownTables().length > 0;
}

/** It may also be started later, by the first thing that needs it. */
async function onceStarted() {
  if (!engine.state) {
    await new Promise((on) => engine.addEventListener("change", on, { once: true }));
  }
  document.documentElement.dataset.engine = "started";
  await engine.start();
}

document.querySelector(".not-started")?.remove();
reloadForNewVersions();
relayNews.addEventListener("other-version", updateIfOutdated);
keepInTouch();
showEngineState();
// On a first visit, the front page has the connection to itself.
if (serviceWorkers()?.controller && needsEngine()) engine.start();
pageShown.then(() => {
  if (needsEngine()) engine.start();
});
addEventListener("appinstalled", () => engine.start());
Promise.all([pageShown, onceStarted()]).then(keepForOffline);

// A game's own code can load while the engine starts. If that fails, the table's page tells of it.
const table = keptTables().find(({ code }) => code === codeHere());
if (table) useGame(table.game).catch(() => {});
