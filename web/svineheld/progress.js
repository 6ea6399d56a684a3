// Svineheld's part of the progress file.
import * as v from "valibot";
import { checked, unreadableHere } from "../shell/progress/checks.js";
import { fields } from "../shell/progress/schemas.js";
import { canStore, isWheel, keepDraft, keepWheel, kept } from "./options/own-wheels.js";

/** @typedef {import("./view.js").Wheel} Wheel */

/** @type {v.GenericSchema<Wheel>} */
const WHEEL = v.custom((wheel) => isWheel(/** @type {Wheel} */ (wheel)));
const WHEELS = fields({ wheels: v.array(WHEEL), draft: v.nullable(WHEEL) });

/** @type {import("../shell/contract.js").ProgressPart[]} */
export const PARTS = [
  {
    name: "wheels",
    save: kept,
    merge(saved) {
      const { wheels, draft } = checked(saved, WHEELS);
      if (!canStore()) throw unreadableHere();
      return () => {
        for (const wheel of wheels) keepWheel(wheel);
        if (draft && !kept().draft) keepDraft(draft);
      };
    },
  },
];
