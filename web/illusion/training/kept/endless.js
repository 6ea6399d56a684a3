// The endless row's best, and the latest run.
import * as v from "valibot";
import { recall } from "../../../shell/preferences.js";
import { byRank, Kept } from "../../../shell/progress/kept.js";
import { COUNT, fields, SWITCH, WORD } from "../../../shell/progress/schemas.js";

/** @typedef {v.InferOutput<typeof RUN>} Run @typedef {{best: number, run?: Run}} Endless */

const RUN = fields({
  seed: COUNT,
  began: v.optional(COUNT),
  score: COUNT,
  /** The best of all other runs. */
  toBeat: COUNT,
  row: v.array(fields({ drawing: COUNT, face: COUNT, style: WORD, share: COUNT })),
  over: SWITCH,
});

/** The later run is ahead, and of two copies the one that got further. @param {Run} run */
function rank({ began = 0, seed, score, over = false, row }) {
  return [began, seed, score, over, JSON.stringify(row)];
}

/** @type {Kept<Endless>} */
export const ENDLESS = new Kept({
  name: "endless",
  schema: fields({ best: COUNT, run: v.optional(RUN) }),
  blank: /** @type {Endless} */ ({ best: 0 }),
  merge(...both) {
    const best = Math.max(...both.map((each) => each.best));
    const run = both
      .flatMap((each) => each.run ?? [])
      .sort(byRank(rank))
      .at(-1);
    if (!run) return { best };
    const others = both.map((each) => (each.run?.seed === run.seed ? each.run.toBeat : each.best));
    return { best, run: { ...run, toBeat: Math.max(...others) } };
  },
  released: () => ({
    best: recall("illusion.endless-best", 0),
    run: recall("illusion.endless-run", null) ?? undefined,
  }),
});
