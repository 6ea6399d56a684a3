// Bundles the modules so that a first turn needs two files of code: the shell's and the game's.
//
// esbuild makes a chunk for each set of entry points that share a module, which would be dozens.
// So each lazy part is made to import all of the shell's first modules, and all of its game's:
// those then have the same entry points, and fall into one chunk.
import { basename, join, relative, sep } from "node:path";
import { bundle, madeModules } from "./bundle.js";
import { GENERATED } from "./output.js";

/** The form of the options is fetched when it is opened. */
const FIRST_PART = /^web\/[^/]+\/(board|options(?!\/form\.js))[/.]/;

const OPTIONS = {
  outdir: "static",
  entryNames: "[name]-[hash]",
  format: "esm",
  splitting: true,
  // WebKit fails when a module with a top-level await is imported twice at once.
  supported: { "top-level-await": false, "import-meta": false },
  banner: { js: `// ${GENERATED} Licences: licences.txt` },
};

/** @param {string} path */
const folderOf = (path) => path.match(/^web\/([^/]+)\//)?.[1];

/** @param {{imports: {path: string, kind: string}[]} | undefined} file @param {string} kind */
function importsOf(file, kind) {
  return (file?.imports ?? []).filter((found) => found.kind === kind).map(({ path }) => path);
}

/** These files and all that they import statically. @param {object} graph @param {string[]} paths */
function closure(graph, paths) {
  const found = new Set(paths);
  for (const path of found) {
    for (const next of importsOf(graph[path], "import-statement")) {
      if (next in graph) found.add(next);
    }
  }
  return [...found];
}

/** What a game takes from any folder but its own goes with the shell. @param {object} graph @param {Map<string, string[]>} first */
function sharedBy(graph, first) {
  return [...first]
    .flatMap(([game, parts]) => closure(graph, parts).filter((path) => folderOf(path) !== game))
    .filter((path) => !path.includes(":"))
    .sort();
}

/**
 * What a plain build shows: each game's first parts, and the modules that a first turn needs of the
 * shell and of each game.
 * @param {string} root @param {string[]} games @param {import("esbuild").Plugin[]} plugins @param {string} main
 */
export async function survey(root, games, plugins, main) {
  const plain = (await bundle(root, { ...OPTIONS, entryPoints: [main], plugins })).metafile;
  const first = new Map(
    games.map((game) => {
      const parts = importsOf(plain.inputs[`web/${game}/game.js`], "dynamic-import");
      return [game, parts.filter((path) => FIRST_PART.test(path)).sort()];
    }),
  );
  const modules = new Map([
    ["shell", closure(plain.inputs, [main])],
    ...[...first].map(([game, parts]) => [game, closure(plain.inputs, parts)]),
  ]);
  return { plain, first, modules };
}

/**
 * A plugin that groups the chunks, from what a plain build has shown.
 * @param {string} root @param {import("esbuild").Metafile} plain @param {Map<string, string[]>} first
 * @param {string} main
 */
function grouping(root, { inputs, outputs }, first, main) {
  const importing = (paths) => paths.map((path) => `import "./${path}";`).join("");
  const shared = sharedBy(inputs, first);
  const source = (/** @type {string} */ path) => {
    if (path === "shell") return importing([...shared, main]);
    const { exports } = Object.values(outputs).find(({ entryPoint }) => entryPoint === path);
    return `import "part:shell"; ${importing(first.get(folderOf(path)) ?? [])}
      export { ${exports} } from "./${path}";`;
  };
  const setup = (build) => {
    build.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const part = relative(root, join(resolveDir, path)).replaceAll(sep, "/");
      return { path: part, namespace: "part" };
    });
    madeModules(root, "part", source).setup(build);
  };
  return { name: "grouping", setup };
}

/**
 * Adds the code. Returns the shell's file, the files that each game's first turn needs besides,
 * and every source.
 * @param {import("./output.js").Files} files @param {string} root @param {string[]} games
 * @param {import("esbuild").Plugin[]} plugins @param {string} main the first module
 * @param {Awaited<ReturnType<typeof survey>>} surveyed
 */
export async function addModules(files, root, games, plugins, main, { plain, first }) {
  const { outputFiles, metafile } = await bundle(root, {
    ...OPTIONS,
    entryPoints: ["part:shell"],
    plugins: [grouping(root, plain, first, main), ...plugins],
  });

  const outputs = Object.entries(metafile.outputs);
  const holding = (path) => outputs.find(([, { inputs }]) => path in inputs)?.[0];
  const entering = (path) => outputs.find(([, { entryPoint }]) => entryPoint === `part:${path}`)[0];
  const shell = holding(main);
  const owners = [["shell", main], ...games.map((game) => [game, first.get(game)[0]])];
  const named = (/** @type {string} */ text) =>
    text.replace(/chunk-(\w{8})\.js/g, (name, hash) => {
      const owner = owners.find(([, path]) => holding(path) === `static/${name}`);
      return `${owner?.[0] ?? "chunk"}-${hash}.js`;
    });

  for (const { path, text } of outputFiles) {
    const name = `static/${basename(path)}`;
    // The shell's entry point would only import its chunk.
    if (name === shell || name !== entering("shell")) files.set(named(name), named(text));
  }
  const needs = games.map((game) => {
    const all = closure(metafile.outputs, first.get(game).map(entering));
    return [game, all.filter((path) => path !== shell).map(named)];
  });
  return { shell: named(shell), needs, sources: Object.keys(plain.inputs) };
}
