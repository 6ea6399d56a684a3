// Checks a value from a progress file against a Valibot schema, and words the refusals.
import * as v from "valibot";
import { Refusal } from "../net/api.js";

/** Valibot's own objects let a list pass. @type {v.GenericSchema<Record<string, unknown>>} */
export const OBJECT = v.custom((value) => value instanceof Object && !Array.isArray(value));
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Such as a game's name or a level. */
export const WORD = v.pipe(v.string(), v.regex(/^[a-z][a-z\d_-]{0,39}$/));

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

/** @param {import("../types.js").FaultKind} kind @param {(string | number)[]} [field] */
export function badFile(kind, field = []) {
  return new Refusal({ code: "bad-file", fault: { kind, field } });
}

/**
 * The value, or a refusal that says where it first differs.
 * @template {v.GenericSchema} Schema @param {unknown} value @param {Schema} schema
 * @param {string[]} [at] where the value is
 * @returns {v.InferOutput<Schema>}
 */
export function checked(value, schema, at = []) {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, path = [] }] = result.issues;
  const field = [...at, ...path.map(({ key }) => /** @type {string | number} */ (key))];
  if (type === "strict_object") throw badFile("unknown", field);
  throw badFile(type === "object" ? "missing" : "wrong-value", field);
}

/** For a part that cannot be added to, since what the device holds is left as it is. */
export function unreadableHere() {
  return new Refusal({ code: "unreadable-here" });
}
