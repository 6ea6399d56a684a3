import * as esbuild from "esbuild";
import { FLOOR } from "./floor/support.js";

const TARGET = Object.entries(FLOOR).map(([name, oldest]) => name.replace("safari_", "") + oldest);

/**
 * Runs esbuild for the oldest browsers that must play. A warning fails it too.
 * @param {string} root @param {esbuild.BuildOptions} options
 */
export async function bundle(root, options) {
  const built = await esbuild.build({
    absWorkingDir: root,
    // Paths go into the hashes, so they must not depend on where node_modules really is.
    preserveSymlinks: true,
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    target: TARGET,
    metafile: true,
    write: false,
    logLevel: "silent",
    ...options,
  });
  if (built.warnings.length) {
    throw new Error((await esbuild.formatMessages(built.warnings, { kind: "error" })).join(""));
  }
  return built;
}

/**
 * A plugin for modules that are no files: `NAMESPACE:NAME`, whose imports start at the root.
 * @param {string} root @param {string} namespace @param {(name: string) => string} source
 * @returns {esbuild.Plugin}
 */
export function madeModules(root, namespace, source) {
  const setup = (build) => {
    build.onResolve({ filter: new RegExp(`^${namespace}:`) }, ({ path }) => ({
      path: path.slice(namespace.length + 1),
      namespace,
    }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: source(path),
      resolveDir: root,
    }));
  };
  return { name: namespace, setup };
}
