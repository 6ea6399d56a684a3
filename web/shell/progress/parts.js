// The shell's own parts of the progress file.

import { DEFAULTS, recall, setPreference } from "../preferences.js";
import { beat, beaten, ladders } from "./rungs.js";
import { checked, isBoolean, isObject, isWord } from "./shape.js";

/** @typedef {keyof typeof DEFAULTS} Name */

const NAMES = /** @type {Name[]} */ (Object.keys(DEFAULTS));
/** @type {Record<`${Name}?`, import("./shape.js").Shape>} */
const PREFERENCES = {
  "language?": (code) => code === "" || isWord(code),
  "sound?": isBoolean,
  "buzz?": isBoolean,
  "reactions?": isBoolean,
  "hints?": isBoolean,
  "aids?": [isWord],
  "name?": (name) => typeof name === "string" && !/\p{Cc}/u.test(name) && [...name].length <= 40,
};

/** @param {Name} name */
const isChosen = (name) => recall(name, null) !== null;

/** @type {import("../contract.js").ProgressPart[]} */
export const PARTS = [
  {
    name: "ladders",
    save: () => Object.fromEntries(Object.keys(ladders()).map((game) => [game, beaten(game)])),
    merge(saved) {
      /** @type {[string, string[]][]} */
      const climbed = Object.entries(checked(saved, isObject));
      for (const [game, levels] of climbed) {
        checked(game, isWord, [game]);
        checked(levels, [isWord], [game]);
      }
      return () => {
        for (const [game, levels] of climbed) for (const level of levels) beat(game, level);
      };
    },
  },
  {
    name: "preferences",
    save: () =>
      Object.fromEntries(
        NAMES.filter(isChosen).map((name) => [name, recall(name, DEFAULTS[name])]),
      ),
    merge(saved) {
      const chosen = checked(saved, PREFERENCES);
      return () => {
        for (const name of NAMES) {
          if (name in chosen && !isChosen(name)) setPreference(name, chosen[name]);
        }
      };
    },
  },
];
