import * as v from "valibot";
import { recall } from "../../../shell/preferences.js";
import { isDate } from "../dates.js";

export const DATE = v.pipe(v.string(), v.check(isDate));

/** A field of what version 1 stored for the trainer and the daily rows. @param {"sessions" | "days"} field */
export function releasedField(field) {
  const found = recall("illusion.training", /** @type {Record<string, unknown> | null} */ (null));
  return found === null ? undefined : found.version === 1 && (found[field] ?? false);
}
