// The static site's first module: the page, with what its engine and its service worker need.

import { codeHere } from "../front/codes.js";
import { keptTables } from "../front/kept-tables.js";
import { useGame } from "../loading.js";
import { pageShown } from "../main.js";
import { engine } from "../site/engine.js";
import { showEngineState } from "./engine-state.js";
import { keepForOffline, reloadForNewVersions, serviceWorkers } from "./versions.js";
import "./about.css";

reloadForNewVersions();
showEngineState();
// On a first visit, the front page has the connection to itself.
if (serviceWorkers()?.controller) engine.start();
pageShown.then(() => engine.start()).then(keepForOffline);

// A game's own code can load while the engine starts. If that fails, the table's page tells of it.
const table = keptTables().find(({ code }) => code === codeHere());
if (table) useGame(table.game).catch(() => {});
