// Style sheets, and the pictures and fonts that they and the modules name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { addHashed } from "./output.js";

/** A smaller picture is not worth a request. */
const INLINE_BYTES = 2000;

/** @param {string} file @returns {string | false} */
export function inlined(file) {
  const content = readFileSync(file);
  const fits = file.endsWith(".svg") && content.length < INLINE_BYTES;
  return fits && `data:image/svg+xml,${encodeURIComponent(content.toString().trim())}`;
}

export class Assets {
  /** The files that were read, for their licences. @type {Set<string>} */
  used = new Set();
  /** Each style sheet that was flattened. @type {Map<string, string>} */
  sheets = new Map();

  /** @param {string} root @param {import("./output.js").Files} files */
  constructor(root, files) {
    this.root = root;
    this.files = files;
  }

  /** A style sheet, flattened, with addresses that hold in `static/`. @param {string} path */
  async css(path) {
    if (!this.sheets.has(path)) this.sheets.set(path, await this.#flatten(path));
    return this.sheets.get(path);
  }

  /** Lets a module import a style sheet, or a picture's address. @returns {import("esbuild").Plugin} */
  get plugin() {
    const setup = (build) => {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: `import { addStyles } from "./web/shell/styles.js";
          addStyles(${JSON.stringify(await this.css(path))});`,
        resolveDir: this.root,
      }));
      build.onLoad({ filter: /\.(svg|png)$/ }, ({ path }) => ({
        contents: inlined(path) || `static/${this.#add(path)}`,
        loader: "text",
      }));
    };
    return { name: "assets", setup };
  }

  /** @param {string} file */
  #add(file) {
    this.used.add(file);
    return addHashed(this.files, file, readFileSync(file));
  }

  /** @param {string} sheet */
  async #flatten(sheet) {
    const setup = (build) =>
      build.onResolve({ filter: /\.(svg|png|woff2)$/ }, ({ path, resolveDir }) => {
        const file = join(
          path.startsWith("@") ? join(this.root, "node_modules") : resolveDir,
          path,
        );
        return { path: inlined(file) || this.#add(file), external: true };
      });
    const plugins = [{ name: "addresses", setup }];
    const { outputFiles } = await bundle(this.root, { entryPoints: [sheet], plugins });
    return outputFiles[0].text.trim();
  }
}
