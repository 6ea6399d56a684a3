import LANGUAGES from "built:languages";
import { preference } from "./preferences.js";

export { LANGUAGES };

/** A catalogue has those of these plural forms that its language has, in this order. */
const FORMS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);

/** @type {Record<string, Record<string, string | string[]>>} */
const catalogues = {};
/** Making one of these takes longer than drawing a board. @type {Record<string, Intl.PluralRules>} */
const plurals = {};
/** @type {Record<string, Intl.ListFormat>} */
const lists = {};
/** @type {Record<string, Intl.NumberFormat>} */
const percents = {};
let current = "en";

/** The chosen language, or else the browser's first that we have. */
export function wantedLanguage() {
  const tags = [preference("language"), ...navigator.languages];
  const codes = tags
    .map((tag) => tag.toLowerCase().split("-")[0])
    .flatMap((code) => [code, code.replace(/^n[on]$/, "nb")]);
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export function language() {
  return current;
}

/** @param {string} code @param {Record<string, string | string[]>} texts */
export function addTexts(code, texts) {
  catalogues[code] = { ...catalogues[code], ...texts };
}

/** Turns to this language, unless another is wanted by now. @param {string} code */
export function turnTo(code) {
  if (wantedLanguage() === code) current = code;
  document.documentElement.lang = current;
}

/** @param {string} text @param {Record<string, unknown>} values */
function format(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string} text @param {Record<string, unknown>} [values] */
export function t(text, values = {}) {
  const found = catalogues[current]?.[text] ?? text;
  return format(Array.isArray(found) ? found[0] : found, values);
}

/** @param {number} n @param {string} code @returns {number} an index into a text's forms */
function formOf(n, code) {
  plurals[code] ??= new Intl.PluralRules(code);
  const { pluralCategories } = plurals[code].resolvedOptions();
  return FORMS.filter((form) => pluralCategories.includes(form)).indexOf(plurals[code].select(n));
}

/** @param {string} one @param {string} many @param {number} n @param {Record<string, unknown>} [values] */
export function tn(one, many, n, values = {}) {
  const found = catalogues[current]?.[one];
  const form = Array.isArray(found) ? found[formOf(n, current)] : [one, many][formOf(n, "en")];
  return format(form, { n: n.toLocaleString(current), ...values });
}

/** "Ann, Bo and Cy". @param {string[]} names */
export function list(names) {
  lists[current] ??= new Intl.ListFormat(current === "en" ? "en-GB" : current);
  return lists[current].format(names);
}

/** 0.25 is "25%". @param {number} fraction @param {number} [decimals] */
export function percent(fraction, decimals = 0) {
  const kind = `${current} ${decimals}`;
  percents[kind] ??= new Intl.NumberFormat(current, {
    style: "percent",
    maximumFractionDigits: decimals,
  });
  return percents[kind].format(fraction);
}
