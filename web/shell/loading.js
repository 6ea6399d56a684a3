// Fetches the texts, and what a game needs before its page is called.
import addresses from "built:catalogues";
import { gameNamed } from "./games.js";
import { lazily } from "./lazily.js";
import { request } from "./net/api.js";
import { addTexts, turnTo, wantedLanguage } from "./texts.js";

/** @type {Set<string>} */
const loaded = new Set();

/** A catalogue is gone after an upgrade, just as a module is. @param {{code?: string}} error */
function asMissingPart(error) {
  throw error.code === "not-found" ? new TypeError("A catalogue is missing.") : error;
}

/** Loads these folders' texts in the wanted language, and turns to it. @param {string[]} folders */
export async function loadTexts(...folders) {
  const code = wantedLanguage();
  // A game named GAME-VARIANT may use any of GAME's pieces.
  const all = new Set(folders.flatMap((folder) => [folder, folder.split("-")[0]]));
  await Promise.all(
    [...all].map(async (folder) => {
      const path = addresses[`${code}/${folder}`];
      if (!path || loaded.has(path)) return;
      addTexts(code, await lazily(request("GET", path).catch(asMissingPart)));
      loaded.add(path);
    }),
  );
  turnTo(code);
}

/** A game with its texts loaded, and its board on the way. @param {string} name */
export async function useGame(name) {
  const preloads = document.querySelector(`template[data-preload="${name}"]`);
  if (preloads instanceof HTMLTemplateElement) preloads.replaceWith(preloads.content);
  await loadTexts("shell", name);
  return gameNamed(name);
}
