// Svineheld's part of the progress file.
import { checked, unreadableHere } from "../shell/progress/shape.js";
import { canStore, isWheel, keepDraft, keepWheel, kept } from "./options/own-wheels.js";

const SHAPE = {
  wheels: [isWheel],
  draft: (/** @type {import("./view.js").Wheel | null} */ draft) =>
    draft === null || isWheel(draft),
};

/** @type {import("../shell/contract.js").ProgressPart[]} */
export const PARTS = [
  {
    name: "wheels",
    save: kept,
    merge(saved) {
      /** @type {import("./options/own-wheels.js").Kept} */
      const { wheels, draft } = checked(saved, SHAPE);
      if (!canStore()) throw unreadableHere();
      return () => {
        for (const wheel of wheels) keepWheel(wheel);
        if (draft && !kept().draft) keepDraft(draft);
      };
    },
  },
];
