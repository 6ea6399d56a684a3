// Compiles each folder's `locale/PART.LANGUAGE.po` to JSON, for the page and for Python.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { runInNewContext } from "node:vm";
import { po } from "gettext-parser";
import { addHashed } from "./output.js";

const ASKED = /(?<![\w$])tn?\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')/g;

/** English to its translation, or to its plural forms. @param {string} file */
function read(file) {
  const messages = Object.values(po.parse(readFileSync(file)).translations[""] ?? {});
  return Object.fromEntries(
    messages
      .filter(({ msgid, msgstr }) => msgid && msgstr.every(Boolean))
      .filter(({ comments }) => !comments?.flag?.includes("fuzzy"))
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

/** The English texts that a module asks for. @param {string} source */
function textsIn(source) {
  return [...source.matchAll(ASKED)].map(([, literal]) => runInNewContext(literal));
}

/**
 * What a first turn needs is fetched for one language, by folder. Every other module carries its own
 * translations, so that it is whole when it arrives.
 */
export class Catalogues {
  /** All of the page's texts, by language. */
  #all = {};
  #inShell = new Set();
  #first = new Set();
  #root;

  /** @param {import("./output.js").Files} files @param {string} root @param {string[]} folders */
  constructor(files, root, folders) {
    this.#root = root;
    for (const folder of folders) {
      for (const [language, parts] of Object.entries(
        readFolder(join(root, "web", folder, "locale")),
      )) {
        files.set(`data/${folder}/texts.${language}.json`, JSON.stringify(parts));
        this.#all[language] = Object.assign(this.#all[language] ?? {}, ...Object.values(parts));
      }
    }
  }

  /**
   * Adds the catalogues, and returns the address of each `LANGUAGE/FOLDER`.
   * @param {import("./output.js").Files} files
   * @param {Map<string, string[]>} modules those that each folder's catalogue is for; the shell's first
   */
  add(files, modules) {
    const addresses = {};
    for (const [folder, paths] of modules) {
      const own = paths.filter((path) => /^web\/.*\.js$/.test(path));
      const asked = own.flatMap((path) => textsIn(readFileSync(join(this.#root, path), "utf8")));
      const translated = this.#translated(asked);
      if (folder === "shell") this.#inShell = new Set(asked);
      for (const path of own) this.#first.add(join(this.#root, path));
      for (const [language, texts] of translated) {
        const file = addHashed(files, `${folder}-${language}.json`, JSON.stringify(texts));
        addresses[`${language}/${folder}`] = `static/${file}`;
      }
    }
    return addresses;
  }

  /** Puts their translations into the other modules. @returns {import("esbuild").Plugin} */
  get plugin() {
    const setup = (build) =>
      build.onLoad({ filter: /\.js$/, namespace: "file" }, ({ path }) => {
        const web = join(this.#root, "web");
        if (this.#first.has(path) || !path.startsWith(web + sep)) return;
        const source = readFileSync(path, "utf8");
        const adding = this.#translated(textsIn(source)).map(
          ([language, texts]) => `addOwnTexts("${language}", ${JSON.stringify(texts)});`,
        );
        if (!adding.length) return;
        const from = JSON.stringify(join(web, "shell/texts.js"));
        return {
          contents: `import { addTexts as addOwnTexts } from ${from}; ${adding.join("")}${source}`,
        };
      });
    return { name: "texts", setup };
  }

  /** By language, those that the shell's catalogue lacks. @param {string[]} asked */
  #translated(asked) {
    const wanted = [...new Set(asked)].filter((text) => !this.#inShell.has(text));
    return Object.entries(this.#all)
      .map(([language, all]) => [
        language,
        wanted.filter((text) => Object.hasOwn(all, text)).map((text) => [text, all[text]]),
      ])
      .filter(([, found]) => found.length)
      .map(([language, found]) => [language, Object.fromEntries(found)]);
  }
}
