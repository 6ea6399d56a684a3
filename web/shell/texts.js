import addresses from "built:catalogues";
import { lazily } from "./lazily.js";
import { request } from "./net/api.js";
import { preference } from "./preferences.js";

/** Each language under its own name. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", da: "Dansk", nb: "Norsk" };

/** A catalogue has those of these plural forms that its language has, in this order. */
const FORMS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);

/** @type {Record<string, Record<string, string | string[]>>} */
const catalogues = {};
/** @type {Set<string>} */
const loaded = new Set();
/** @type {Record<string, Intl.PluralRules>} */
const plurals = {};
let current = "en";

/** The chosen language, or else the browser's first that we have. */
function wanted() {
  const tags = [preference("language"), ...navigator.languages];
  const codes = tags.map((tag) =>
    tag
      .toLowerCase()
      .split("-")[0]
      .replace(/^n[on]$/, "nb"),
  );
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export function language() {
  return current;
}

/** A catalogue is gone after an upgrade, just as a module is. @param {{code?: string}} error */
function asMissingPart(error) {
  throw error.code === "not-found" ? new TypeError("A catalogue is missing.") : error;
}

/** Loads these folders' texts in the wanted language, and turns to it. @param {string[]} folders */
export async function loadTexts(...folders) {
  const code = wanted();
  // The catalogue of GAME-VARIANT has GAME's texts too.
  const holds = (/** @type {string} */ folder) => [folder, folder.replace(/-[^/]+$/, "")];
  const isHeld = (/** @type {string} */ folder) =>
    folders.some((other) => other !== folder && holds(other).includes(folder));
  await Promise.all(
    folders.map(async (folder) => {
      const path = addresses[`${code}/${folder}`];
      if (!path || loaded.has(path) || isHeld(folder)) return;
      const texts = await lazily(request("GET", path).catch(asMissingPart));
      catalogues[code] = { ...catalogues[code], ...texts };
      for (const held of holds(folder)) loaded.add(addresses[`${code}/${held}`] ?? path);
    }),
  );
  current = wanted() === code ? code : current;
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
  return new Intl.ListFormat(current === "en" ? "en-GB" : current).format(names);
}

/** 0.25 is "25%". @param {number} fraction @param {number} [decimals] */
export function percent(fraction, decimals = 0) {
  return fraction.toLocaleString(current, { style: "percent", maximumFractionDigits: decimals });
}
