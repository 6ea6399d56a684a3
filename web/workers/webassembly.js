// What Pyodide gets wrong about starting WebAssembly. Look again when it has another version.

/** The browser has WebAssembly, but would not start Python in it. */
export class NotStarted extends Error {}

/**
 * From iOS 18.2, WebKit compiles WebAssembly's garbage collection, and crashes the tab on Pyodide's
 * use of it (WebKit bug 293113). The fix is in 26, which also brought `URLPattern`. An iPad calls
 * itself a Mac, and a worker cannot ask for a touch screen, so older Macs go the same way.
 */
export const AVOIDS_GC = /^(iP|Mac)/.test(navigator.platform) && !("URLPattern" in globalThis);

/** By these, Pyodide's two small modules with garbage collection are known. */
const WITH_GC = ["trampoline_call", "JsvError_Check"];

/** @param {WebAssembly.Module} module */
function refusingGc(module) {
  if (WebAssembly.Module.exports(module).some(({ name }) => WITH_GC.includes(name))) {
    throw new WebAssembly.CompileError("Garbage collection is not safe in this browser.");
  }
  return module;
}

/** Pyodide has JavaScript for both modules, which it takes where they do not compile. */
function avoidGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(refusingGc);
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => refusingGc(new Module(bytes)),
  });
}

/**
 * Call it before Pyodide is imported. What it returns rejects if WebAssembly fails to start, where
 * `loadPyodide` would never settle.
 * @returns {Promise<never>}
 */
export function guardWebAssembly() {
  if (AVOIDS_GC) avoidGc();
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const starting = instantiateStreaming(source, imports);
      starting.catch((error) => fail(new NotStarted(String(error))));
      return starting;
    };
  });
}
