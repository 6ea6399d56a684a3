// Compiles each folder's `locale/PART.LANGUAGE.po` to JSON, for the page and for Python.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { addHashed } from "./output.js";

/** English to its translation, or to its plural forms. @param {string} file */
function read(file) {
  const messages = Object.values(po.parse(readFileSync(file)).translations[""] ?? {});
  return Object.fromEntries(
    messages
      .filter(({ msgid, msgstr }) => msgid && msgstr.every(Boolean))
      .map(({ msgid, msgid_plural, msgstr }) => [msgid, msgid_plural ? msgstr : msgstr[0]]),
  );
}

/** A folder's texts by language and part. @param {string} locale */
export function readFolder(locale) {
  const languages = {};
  for (const name of existsSync(locale) ? readdirSync(locale).sort() : []) {
    const [part, language, suffix] = name.split(".");
    if (suffix !== "po") continue;
    languages[language] = { ...languages[language], [part]: read(join(locale, name)) };
  }
  return languages;
}

/**
 * Adds the catalogues, and returns the address of each `LANGUAGE/FOLDER` and `LANGUAGE/FOLDER/whole`.
 * @param {import("./output.js").Files} files @param {string} web @param {string[]} folders
 */
export function addCatalogues(files, web, folders) {
  const addresses = {};
  for (const folder of folders) {
    for (const [language, parts] of Object.entries(readFolder(join(web, folder, "locale")))) {
      files.set(`data/${folder}/texts.${language}.json`, JSON.stringify(parts));
      const { page = {}, print: _, "too-old": __, ...later } = parts;
      // A game named GAME-VARIANT uses GAME's pieces, and so gets their words in its own request.
      const base = readFolder(join(web, folder.split("-")[0], "locale"))[language]?.page;
      const rest = Object.assign({}, ...Object.values(later));
      for (const [key, name, texts] of [
        [folder, folder, { ...base, ...page }],
        [`${folder}/whole`, `${folder}-rest`, rest],
      ]) {
        if (!Object.keys(texts).length) continue;
        const file = addHashed(files, `${name}-${language}.json`, JSON.stringify(texts));
        addresses[`${language}/${key}`] = `static/${file}`;
      }
    }
  }
  return addresses;
}
