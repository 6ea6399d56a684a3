// Lets Node's test runner import the page's modules as they are, in a document with no layout.
import { register } from "node:module";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

// Node's own timers stay, since those are the ones that `mock.timers` stops.
const timers = { setTimeout, clearTimeout, setInterval, clearInterval, queueMicrotask };
GlobalRegistrator.register({ url: "http://localhost/" });
Object.assign(globalThis, timers);
globalThis.fetch = (address) => Promise.reject(new Error(`The test has no answer for ${address}.`));
register("./hooks.js", import.meta.url);
