// The static site's first module: the page, with what its engine and its service worker need.
import { pageShown } from "../main.js";
import { engine } from "./engine.js";
import { showEngineState } from "./engine-state.js";
import { keepForOffline, reloadForNewVersions, serviceWorkers } from "./versions.js";

reloadForNewVersions();
showEngineState();
// On a first visit, the front page has the line to itself.
if (serviceWorkers()?.controller) engine.start();
pageShown.then(() => engine.start()).then(keepForOffline);
