// What is wrong in a file, and where: the `fault` of docs/errors.md, in words.
import { t } from "./texts.js";

/** @typedef {import("./types.js").Fault} Fault */

/** @param {Fault} fault @returns {Record<Fault["kind"], string>} */
function words({ choices = [] }) {
  const values = { choices: choices.join(", ") };
  return {
    empty: t("The file is empty."),
    "not-text": t("It is not plain text. Save it as UTF-8."),
    "not-json": t("It is not written as a JSON file."),
    "too-deep": t("It has too many brackets inside each other."),
    "cut-short": t("The file ends too soon."),
    syntax: t("A comma, a bracket or a quotation mark is missing or out of place."),
    "decimal-comma": t("A number has a decimal comma. Write it with a point, such as 0.5."),
    "curly-quote": t('Write quotation marks straight, like this: "'),
    twice: t("This is given twice."),
    missing: t("This is missing."),
    unknown: choices.length
      ? t("This should probably be {choices}.", values)
      : t("This does not belong here."),
    "not-whole": t("This should be a whole number."),
    "not-number": t("This should be a number, without quotation marks."),
    "wrong-value": choices.length
      ? t("Use one of these: {choices}.", values)
      : t("This value is not possible."),
    "against-rules": t("The rules do not allow this."),
  };
}

/** @param {Fault} fault */
function place({ line, column, field = [] }) {
  if (line) return t("Line {line}, column {column}", { line, column });
  const step = (/** @type {string | number} */ key) =>
    typeof key === "number" ? t("no. {n}", { n: key + 1 }) : `“${key}”`;
  return field.length ? t("At {field}", { field: field.map(step).join(", ") }) : "";
}

/** @param {Fault} fault @param {Record<string, string>} codes the error codes, in words */
export function faultText(fault, codes) {
  const what = [words(fault)[fault.kind], codes[fault.code ?? ""]].filter(Boolean).join(" ");
  return [place(fault), what].filter(Boolean).join(": ");
}
