// Checks that a value from a file has the shape that the page relies on.
import { Refusal } from "../net/api.js";

/**
 * A test of a value; a list of one shape, for a list; or an object's fields, of which those whose
 * names end in "?" may be left out.
 * @typedef {((value: any) => boolean) | Shape[] | {[field: string]: Shape}} Shape
 * @typedef {(string | number)[]} Field
 */

/** @param {import("../types.js").FaultKind} kind @param {Field} [field] */
export function badFile(kind, field = []) {
  return new Refusal({ code: "bad-file", fault: { kind, field } });
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);
/** @param {unknown} value */
export const isBoolean = (value) => typeof value === "boolean";
/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** Such as a game's name or a level. @param {unknown} value */
export const isWord = (value) => typeof value === "string" && /^[a-z][a-z\d_-]{0,39}$/.test(value);

/**
 * The value itself, or a refusal that says where it differs.
 * @param {unknown} value @param {Shape} shape @param {Field} [at] @returns {any}
 */
export function checked(value, shape, at = []) {
  if (typeof shape === "function") {
    if (!shape(value)) throw badFile("wrong-value", at);
  } else if (Array.isArray(shape)) {
    if (!Array.isArray(value)) throw badFile("wrong-value", at);
    for (const [n, item] of value.entries()) checked(item, shape[0], [...at, n]);
  } else {
    if (!isObject(value)) throw badFile("wrong-value", at);
    checkFields(value, shape, at);
  }
  return value;
}

/** @param {Record<string, unknown>} value @param {Record<string, Shape>} shape @param {Field} at */
function checkFields(value, shape, at) {
  const fields = Object.keys(shape).map((field) => field.replace("?", ""));
  const unknown = Object.keys(value).find((name) => !fields.includes(name));
  if (unknown !== undefined) throw badFile("unknown", [...at, unknown]);
  for (const name of fields) {
    if (name in value) checked(value[name], shape[name] ?? shape[`${name}?`], [...at, name]);
    else if (name in shape) throw badFile("missing", [...at, name]);
  }
}

/** For a part that cannot be added to, since what the device holds is left as it is. */
export function unreadableHere() {
  return new Refusal({ code: "unreadable-here" });
}
