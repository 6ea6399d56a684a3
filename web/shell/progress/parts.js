// The shell's own parts of the progress file.

import * as v from "valibot";
import { DEFAULTS, recall, setPreference } from "../preferences.js";
import { checked, inFile } from "./checks.js";
import { LADDERS } from "./rungs.js";
import { fields, NAME, SWITCH, WORD } from "./schemas.js";

/** @typedef {keyof typeof DEFAULTS} Name */

const NAMES = /** @type {Name[]} */ (Object.keys(DEFAULTS));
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
  inFile(LADDERS),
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
