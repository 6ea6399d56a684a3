import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Assets, inlined } from "./assets.js";
import { madeModules } from "./bundle.js";
import { Catalogues } from "./catalogues.js";
import { addFonts, inEveryLanguage, languagesModule } from "./languages.js";
import { licences } from "./licences.js";
import { addModules, survey } from "./modules.js";
import { addHashed, GENERATED } from "./output.js";
import { addGate } from "./too-old.js";

/**
 * Every file of the page, and the scripts and flattened style sheets that went into them.
 * @typedef {{files: import("./output.js").Files, scripts: string[], sheets: Map<string, string>}} Built
 */

/** @param {string[]} games */
function gamesModule(games) {
  const lines = games.map((name, index) => `import game${index} from "./web/${name}/game.js";`);
  const entries = games.map((name, index) => `"${name}": game${index}`);
  return `${lines.join("")} export default {${entries}};`;
}

/** What `useGame` puts to work, once it knows the game. @param {[string, string[]]} needed */
function preloads([game, files]) {
  const links = files.map((file) => `<link rel="modulepreload" href="${file}">`);
  return `  <template data-preload="${game}">${links.join("")}</template>\n  `;
}

/**
 * @param {string} root the checkout
 * @param {{main?: string, plugins?: import("esbuild").Plugin[]}} [variant] for the static site
 * @returns {Promise<Built>}
 */
export async function buildPage(root, { main = "web/shell/main.js", plugins: first = [] } = {}) {
  const web = join(root, "web");
  const games = readdirSync(web)
    .filter((name) => existsSync(join(web, name, "game.js")))
    .sort();
  const files = new Map();
  for (const game of games) {
    const art = join(web, game, "art.json");
    if (existsSync(art)) files.set(`data/${game}/art.json`, readFileSync(art));
  }
  const built = {
    games: gamesModule(games),
    languages: languagesModule(root),
    catalogues: "export default {};",
  };
  addFonts(files, root);
  const catalogues = new Catalogues(files, root, ["shell", ...games]);
  const assets = new Assets(root, files);
  const plugins = [...first, assets.plugin, madeModules(root, "built", (name) => built[name])];
  const surveyed = await survey(root, games, plugins, main);
  built.catalogues = `export default ${JSON.stringify(catalogues.add(files, surveyed.modules))};`;
  plugins.push(catalogues.plugin);
  const { shell, needs, sources } = await addModules(files, root, games, plugins, main, surveyed);
  const styles = `/* ${GENERATED} */\n${await assets.css(join(web, "shell/main.css"))}\n`;
  files.set("static/licences.txt", licences(root, [...sources, ...assets.used]));

  const index = inEveryLanguage(readFileSync(join(web, "index.html"), "utf8"), root)
    .replace("\n", `\n<!-- ${GENERATED} -->\n`)
    .replace("shell/too-old/gate.js", await addGate(files, root))
    .replace("shell/main.js", shell)
    .replace("shell/main.css", `static/${addHashed(files, "shell.css", styles)}`)
    .replace("shell/favicon.svg", inlined(join(web, "shell/favicon.svg")))
    .replace("</head>", `${needs.map(preloads).join("")}</head>`);
  // Last, so that it is written when all that it names is there.
  files.set("index.html", index);
  const scripts = sources.filter((path) => /^[^:]+\.js$/.test(path));
  return { files, scripts, sheets: assets.sheets };
}
