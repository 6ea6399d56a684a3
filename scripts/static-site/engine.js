// Pyodide and our Python, compiled and gzipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { addHashed } from "../page/output.js";

/** Adds each archive to the prepared folder. @param {string} root @param {string} prepared */
async function compile(root, prepared) {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/prepared", prepared);
  pyodide.runPython(readFileSync(join(root, "scripts/static-site/compile.py"), "utf8"));
  pyodide.runPython(`
    library(str(next(Path("/lib").glob("python*.zip"))), "/prepared/library.zip")
    for part in ("tables", "extension"):
        packages(f"/prepared/{part}", f"/prepared/{part}.zip")`);
}

/**
 * Adds the engine's files, and returns what its worker must know of them.
 * @param {import("../page/output.js").Files} files @param {string} root @param {string} prepared
 */
export async function addEngine(files, root, prepared) {
  await compile(root, prepared);
  const pyodide = join(root, "node_modules/pyodide");
  const sources = {
    loader: join(pyodide, "pyodide.mjs"),
    runtime: join(pyodide, "pyodide.asm.mjs"),
    wasm: join(pyodide, "pyodide.asm.wasm"),
    library: join(prepared, "library.zip"),
    tables: join(prepared, "tables.zip"),
    extension: join(prepared, "extension.zip"),
  };
  const packed = Object.entries(sources).map(([part, source]) => {
    const plain = readFileSync(source);
    const content = gzipSync(plain, { level: 9 });
    // Some web servers would send a file named .gz with an encoding, and the browser unpack it too early.
    return [
      part,
      {
        name: addHashed(files, `engine-${part}.bin`, content),
        bytes: content.length,
        unpackedBytes: plain.length,
      },
    ];
  });
  const { info } = JSON.parse(readFileSync(join(pyodide, "pyodide-lock.json"), "utf8"));
  return {
    PACKED: Object.fromEntries(packed),
    PYODIDE_LOCK: JSON.stringify({ info, packages: {} }),
  };
}
