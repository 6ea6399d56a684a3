// The shell's own parts of the progress file.

import * as v from "valibot";
import { DEFAULTS, recall, setPreference } from "../preferences.js";
import { checked, fields, OBJECT, WORD } from "./checks.js";
import { beat, beaten, ladders } from "./rungs.js";

/** @typedef {keyof typeof DEFAULTS} Name */

const NAMES = /** @type {Name[]} */ (Object.keys(DEFAULTS));
const SWITCH = v.optional(v.boolean());
const NAME = v.pipe(v.string(), v.regex(/^\P{Cc}{0,40}$/u));
const PREFERENCES = fields(
  /** @satisfies {Record<Name, unknown>} */ ({
    language: v.optional(v.union([v.literal(""), WORD])),
    sound: SWITCH,
    buzz: SWITCH,
    reactions: SWITCH,
    hints: SWITCH,
    aids: v.optional(v.array(WORD)),
    name: v.optional(NAME),
  }),
);

/** @param {Name} name */
const isChosen = (name) => recall(name, null) !== null;

/** @type {import("../contract.js").ProgressPart[]} */
export const PARTS = [
  {
    name: "ladders",
    save: () => Object.fromEntries(Object.keys(ladders()).map((game) => [game, beaten(game)])),
    merge(saved) {
      // `v.record` would pass over a name such as `__proto__`, and not refuse it.
      const climbed = Object.entries(checked(saved, OBJECT)).map(([game, levels]) => ({
        game: checked(game, WORD, [game]),
        levels: checked(levels, v.array(WORD), [game]),
      }));
      return () => {
        for (const { game, levels } of climbed) for (const level of levels) beat(game, level);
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
          const value = chosen[name];
          if (value !== undefined && !isChosen(name)) setPreference(name, value);
        }
      };
    },
  },
];
