import { onPreference, preference } from "../../shell/preferences.js";

/** @param {"patterns" | "one-colour"} aid */
export function uses(aid) {
  return preference("aids").includes(aid);
}

/** Redraws a page when the device's aids change. @param {Element} page @param {() => void} draw */
export function followAids(page, draw) {
  const stop = onPreference("aids", () => (page.isConnected ? draw() : stop()));
}

/** An address that shows SVG text as an image, in which no script runs. @param {string} text */
export function imageAddress(text) {
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}
