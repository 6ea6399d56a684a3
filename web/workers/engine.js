// A tab's worker. It runs `spillebord.browser.engine`, and carries messages to and from it.
import { tabsChannel } from "./channel.js";
import { Database } from "./database.js";
import { Gone } from "./download.js";
import { Hosting } from "./hosting.js";
import { extend, startPython } from "./python.js";
import { NotStarted } from "./webassembly.js";

/** @import {Call, FromEngine, Reply, ToEngine} from "./messages.js" */

/** Of the bar; the rest is for starting Python. */
const DOWNLOADS_PART = 0.9;

const tabs = tabsChannel("tables");
const database = new Database("spillebord");
let lastShown = "";
let keepsGames = false;

/** @param {FromEngine} message */
const tell = (message) => postMessage(message);

/** @param {number} part @param {boolean} isStalled */
function showProgress(part, isStalled) {
  const hundredths = Math.floor(part * DOWNLOADS_PART * 100);
  if (lastShown !== `${[hundredths, isStalled]}`)
    tell({ type: "loading", part: hundredths / 100, isStalled });
  lastShown = `${[hundredths, isStalled]}`;
}

function showReady() {
  tell({ type: "ready", keepsGames });
}

/** Whoever waits goes on waiting, until the page is reloaded. @param {unknown} error @returns {Promise<void>} */
function fail(error) {
  console.error(error);
  const other = error instanceof NotStarted ? "not-started" : "broken";
  tell({ type: "failed", failure: error instanceof Gone ? "gone" : other });
  return new Promise(() => {});
}

/** Python's `Worker`. @param {import("./python.js").Pyodide} pyodide @param {Hosting} hosting */
function forPython(pyodide, hosting) {
  const codes = pyodide.pyimport("spillebord.table.codes");
  const reply = (/** @type {Reply} */ said) =>
    said.number < 0 ? hosting.caller.hear(said) : tell(said);
  /** @type {Promise<void> | undefined} */
  let extended;
  return {
    ask: (/** @type {string} */ question) => database.ask(question),
    /** @param {string} code @param {number | string} what */
    broadcast: (code, what) => tabs.postMessage([code, what]),
    /** @param {number} number @param {number} status @param {string} mediaType @param {string} body */
    answer: (number, status, mediaType, body) =>
      reply({ type: "answer", number, status, mediaType, body }),
    /** @param {number} number @param {string} body */
    send: (number, body) => reply({ type: "message", number, body }),
    close: (/** @type {number} */ number) => reply({ type: "closed", number }),
    new_code: () => hosting.newCode((code) => codes.is_fit(code)),
    extend: () => {
      extended ??= extend(pyodide, showProgress).then(showReady, fail);
      return extended;
    },
  };
}

async function start() {
  // It opens while Python starts.
  database.ask('["check"]');
  const pyodide = await startPython(showProgress);
  const call = (/** @type {Call} */ [method, ...given]) => engine[method](...given);
  /** @type {Hosting} */
  const hosting = new Hosting(call, tell);
  const module = pyodide.pyimport("spillebord.browser.engine");
  const engine = await module.start(forPython(pyodide, hosting));
  tabs.onmessage = (/** @type {MessageEvent} */ { data }) => engine.hear_tab(...data);
  self.onmessage = (/** @type {MessageEvent<ToEngine>} */ { data }) => {
    if (data[0] === "host") hosting.host(data[1]);
    else if (data[0] === "wake") hosting.wake();
    else call(data);
  };
  keepsGames = engine.keeps_games;
  showReady();
}

if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
  tell({ type: "failed", failure: "too-old" });
} else {
  showProgress(0, false);
  start().catch(fail);
}
