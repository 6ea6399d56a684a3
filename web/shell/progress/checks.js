// Checks a value from a progress file against a Valibot schema, and words the refusals.
import * as v from "valibot";
import { Refusal } from "../net/api.js";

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

/** @param {import("./kept.js").Kept<any>} kept @returns {import("../contract.js").ProgressPart} */
export function inFile(kept) {
  return {
    name: kept.name,
    save: () => kept.value,
    merge(saved) {
      const value = checked(saved, kept.schema);
      if (!kept.isReadable) throw unreadableHere();
      return () => kept.add(value);
    },
  };
}
