// What the parts of the progress build their Valibot schemas from.
import * as v from "valibot";

/** Valibot's own objects let a list pass. @type {v.GenericSchema<Record<string, unknown>>} */
export const OBJECT = v.custom((value) => value instanceof Object && !Array.isArray(value));
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Such as a game's name or a level. */
export const WORD = v.pipe(v.string(), v.regex(/^[a-z][a-z\d_-]{0,39}$/));

export const NAME = v.pipe(v.string(), v.regex(/^\P{Cc}{0,40}$/u));
export const SWITCH = v.optional(v.boolean());

/**
 * An object with no other fields. Their names are checked first, so that a misspelt one is pointed
 * out as it stands in the file, and not as a missing one.
 * @template {v.ObjectEntries} Entries @param {Entries} entries
 */
export function fields(entries) {
  const names = v.strictObject(v.entriesFromList(Object.keys(entries), v.optional(v.unknown())));
  const values = v.object(entries);
  return v.pipe(
    OBJECT,
    names,
    /** @type {v.GenericSchema<any, v.InferOutput<typeof values>>} */ (values),
  );
}
