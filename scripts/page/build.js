import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { addCatalogues } from "./catalogues.js";
import { addHashed, GENERATED } from "./output.js";

/** @typedef {import("./output.js").Files} Files */

const FLOOR = ["chrome108", "ios16", "safari16", "firefox121"];

/** A warning fails the build too. @param {string} root @param {esbuild.BuildOptions} options */
async function bundle(root, options) {
  const built = await esbuild.build({
    absWorkingDir: root,
    // Paths go into the hashes, so they must not depend on where node_modules really is.
    preserveSymlinks: true,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: FLOOR,
    write: false,
    logLevel: "silent",
    ...options,
  });
  if (built.warnings.length) {
    throw new Error((await esbuild.formatMessages(built.warnings, { kind: "error" })).join(""));
  }
  return built;
}

/** A style sheet, flattened for the floor. @param {string} root @param {Files} files @param {string} path */
async function css(root, files, path) {
  const urls = (build) =>
    build.onResolve({ filter: /\.(svg|png|woff2)$/ }, ({ path, resolveDir }) => ({
      path: addHashed(
        files,
        path,
        readFileSync(join(path.startsWith("@") ? join(root, "node_modules") : resolveDir, path)),
      ),
      external: true,
    }));
  const plugins = [{ name: "urls", setup: urls }];
  return (await bundle(root, { entryPoints: [path], plugins })).outputFiles[0].text.trim();
}

/**
 * What a module may import besides modules: a style sheet, a picture's address, and `built:NAME`.
 * @param {string} root @param {Files} files @param {Record<string, string>} made
 * @returns {esbuild.Plugin}
 */
function imports(root, files, made) {
  const resolveDir = join(root, "web");
  const setup = (build) => {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: `import { addStyles } from "./shell/styles.js";
        addStyles(${JSON.stringify(await css(root, files, path))});`,
      resolveDir,
    }));
    build.onLoad({ filter: /\.(svg|png)$/ }, ({ path }) => ({
      contents: `static/${addHashed(files, path, readFileSync(path))}`,
      loader: "text",
    }));
    build.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
    build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
      contents: made[path],
      resolveDir,
    }));
  };
  return { name: "imports", setup };
}

/** @param {string[]} games */
function gamesModule(games) {
  const lines = games.map((name, index) => `import game${index} from "./${name}/game.js";`);
  const entries = games.map((name, index) => `"${name}": game${index}`);
  return `${lines.join("")} export default {${entries}};`;
}

/** Every file of the page. @param {string} root the checkout @returns {Promise<Files>} */
export async function buildPage(root) {
  const web = join(root, "web");
  const games = readdirSync(web)
    .filter((name) => existsSync(join(web, name, "game.js")))
    .sort();
  const files = new Map();
  const catalogues = addCatalogues(files, web, ["shell", ...games]);
  for (const game of games) {
    const art = join(web, game, "art.json");
    if (existsSync(art)) files.set(`data/${game}/art.json`, readFileSync(art));
  }
  const made = {
    "built:games": gamesModule(games),
    "built:catalogues": `export default ${JSON.stringify(catalogues)};`,
  };
  const { outputFiles, metafile } = await bundle(root, {
    entryPoints: ["web/shell/main.js"],
    outdir: "static",
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    metafile: true,
    // WebKit fails when a module with a top-level await is imported twice at once.
    supported: { "top-level-await": false, "import-meta": false },
    banner: { js: `// ${GENERATED}` },
    plugins: [imports(root, files, made)],
  });
  for (const { path, contents } of outputFiles) files.set(`static/${basename(path)}`, contents);

  const [main] = Object.entries(metafile.outputs).find(
    ([, { entryPoint }]) => entryPoint === "web/shell/main.js",
  );
  const styles = `/* ${GENERATED} */\n${await css(root, files, "web/shell/main.css")}\n`;
  const icon = readFileSync(join(web, "shell/favicon.svg"));
  const index = readFileSync(join(web, "index.html"), "utf8")
    .replace("\n", `\n<!-- ${GENERATED} -->\n`)
    .replace("shell/main.js", main)
    .replace("shell/main.css", `static/${addHashed(files, "main.css", styles)}`)
    .replace("shell/favicon.svg", `static/${addHashed(files, "favicon.svg", icon)}`);
  return files.set("index.html", index);
}
