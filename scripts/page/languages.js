// What follows from the languages that have catalogues: their list, the PDFs' fonts, and the HTML.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { readFolder } from "./catalogues.js";

const LOCALE = "web/shell/locale";
const NUNITO = "node_modules/@expo-google-fonts/nunito";

/** A catalogue's `Language-Team` is its language's own name. @param {string} root */
export function languagesModule(root) {
  const names = { en: "English" };
  for (const name of readdirSync(join(root, LOCALE)).sort()) {
    const [, code] = name.match(/^page\.(\w+)\.po$/) ?? [];
    if (!code) continue;
    names[code] = po.parse(readFileSync(join(root, LOCALE, name))).headers["Language-Team"] || code;
  }
  return `export default ${JSON.stringify(names)};`;
}

/** Nunito, and the fonts of any language whose letters it lacks. @param {import("./output.js").Files} files @param {string} root */
export function addFonts(files, root) {
  for (const [weight, name] of Object.entries({ regular: "400Regular", bold: "700Bold" })) {
    files.set(`fonts/${weight}.ttf`, readFileSync(join(root, NUNITO, name, `Nunito_${name}.ttf`)));
  }
  for (const name of readdirSync(join(root, LOCALE)).filter((name) => name.endsWith(".ttf"))) {
    files.set(`fonts/${name}`, readFileSync(join(root, LOCALE, name)));
  }
}

/**
 * Repeats each `<p lang="en">` in every other language, for where no script runs to choose one.
 * @param {string} html @param {string} root
 */
export function inEveryLanguage(html, root) {
  const languages = Object.entries(readFolder(join(root, LOCALE)));
  const escaped = (/** @type {string} */ text) =>
    text.replace(/[&<]/g, (c) => `&#${c.charCodeAt(0)};`);
  return html.replace(/<p lang="en">(.*?)<\/p>/gs, (english, text) => {
    const others = languages.flatMap(([code, parts]) => {
      const translated = parts["too-old"]?.[text.trim().replace(/\s+/g, " ")];
      return translated ? `<p lang="${code}">${escaped(translated)}</p>` : [];
    });
    return [english, ...others].join("");
  });
}
