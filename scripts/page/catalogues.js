// Compiles each folder's `locale/PART.LANGUAGE.po` to JSON, for the page and for Python.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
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

/** The code of a game's `game.js`, and of all that it imports at once. @param {string} folder */
function codeAtFront(folder) {
  const paths = new Set([join(folder, "game.js")]);
  let code = "";
  for (const path of paths) {
    const source = existsSync(path) ? readFileSync(path, "utf8") : "";
    for (const [, next] of source.matchAll(/ from "(\.[^"]+\.js)";/g)) {
      paths.add(join(dirname(path), next));
    }
    code += source;
  }
  return code;
}

/** By language, the few of the games' texts that the front page needs. @param {string} web @param {string[]} folders */
function frontTexts(web, folders) {
  const languages = {};
  for (const folder of folders) {
    const code = codeAtFront(join(web, folder));
    for (const [language, { page = {} }] of Object.entries(
      readFolder(join(web, folder, "locale")),
    )) {
      const used = Object.entries(page).filter(([text]) => code.includes(JSON.stringify(text)));
      languages[language] = { ...languages[language], ...Object.fromEntries(used) };
    }
  }
  return languages;
}

/**
 * Adds the catalogues, and returns the address of each `LANGUAGE/FOLDER`, `LANGUAGE/FOLDER/whole`
 * and `LANGUAGE/shell/front`.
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
  for (const [language, texts] of Object.entries(frontTexts(web, folders))) {
    const file = addHashed(files, `front-${language}.json`, JSON.stringify(texts));
    addresses[`${language}/shell/front`] = `static/${file}`;
  }
  return addresses;
}
