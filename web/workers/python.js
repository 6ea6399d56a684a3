// Starts Pyodide from the site's own files, with our package installed.
import { unzipSync } from "fflate";
import { download, patiently } from "./download.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";
import { guardWebAssembly } from "./webassembly.js";

const SCRIPT = "text/javascript";
const ZIP = "application/zip";
const TYPES = {
  loader: SCRIPT,
  runtime: SCRIPT,
  wasm: "application/wasm",
  library: ZIP,
  tables: ZIP,
  extension: ZIP,
};

/** @typedef {import("pyodide").PyodideAPI} Pyodide @typedef {(part: number, isStalled: boolean) => void} OnProgress */

/** @param {Pyodide["FS"]} files @param {string} folder @param {Blob} archive */
async function install(files, folder, archive) {
  const unzipped = unzipSync(new Uint8Array(await archive.arrayBuffer()));
  for (const [path, content] of Object.entries(unzipped)) {
    files.mkdirTree(`${folder}/${path}`.replace(/\/[^/]+$/, ""));
    files.writeFile(`${folder}/${path}`, content, { canOwn: true });
  }
}

/** @param {(keyof typeof PACKED)[]} names @param {OnProgress} onProgress */
function downloadAll(names, onProgress) {
  const all = names.reduce((sum, name) => sum + PACKED[name].bytes, 0);
  const come = names.map(() => 0);
  const tell = (isStalled = false) => onProgress(come.reduce((a, b) => a + b) / all, isStalled);
  const downloads = names.map((name, at) => {
    const count = (/** @type {number} */ bytes) => {
      come[at] = bytes;
      tell();
    };
    return patiently(
      () => download(PACKED[name], TYPES[name], count),
      () => tell(true),
    );
  });
  return Promise.all(downloads);
}

/** @param {OnProgress} onProgress @returns {Promise<Pyodide>} */
export async function startPython(onProgress) {
  const [[tables, ...pyodideFiles], snapshot] = await Promise.all([
    downloadAll(["tables", "loader", "runtime", "wasm", "library"], onProgress),
    keptSnapshot(),
  ]);
  const addresses = pyodideFiles.map((blob) => URL.createObjectURL(blob));
  const [loader, runtime, wasm, library] = addresses;
  const notStarted = guardWebAssembly();
  /** @type {[typeof import("pyodide"), {default: never}]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(loader),
    import(runtime),
  ]);
  // Pyodide adds the file's name to this address.
  const indexURL = `${wasm}#/`;
  /** @param {ArrayBuffer} [memory] */
  const load = async (memory) => {
    const loading = loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      stdLibURL: library,
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule,
      fsInit: (files, { sitePackages }) => install(files, sitePackages, tables),
      stderr: console.error,
      env: { PYTHONOPTIMIZE: "2" },
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    });
    const pyodide = await Promise.race([loading, notStarted]);
    if (!memory) keepSnapshot(pyodide);
    pyodide.pyimport("spillebord.browser.engine");
    return pyodide;
  };
  // One that the device has damaged is made anew.
  const pyodide = (snapshot && (await load(snapshot).catch(console.warn))) || (await load());
  for (const address of addresses) URL.revokeObjectURL(address);
  return pyodide;
}

/** Installs what only the expert and the reviews need. @param {Pyodide} pyodide @param {OnProgress} onProgress */
export async function extend(pyodide, onProgress) {
  const [archive] = await downloadAll(["extension"], onProgress);
  const [folder] = pyodide.pyimport("site").getsitepackages();
  await install(pyodide.FS, folder, archive);
}
