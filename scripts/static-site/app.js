// What makes the site an app on a home screen: icons and a manifest.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { addHashed } from "../page/output.js";

/** The drawing on a square that is filled to its corners, which the device cuts as it likes. */
function fullBleed(/** @type {string} */ svg, /** @type {number} */ margin) {
  const [, colour] = svg.match(/fill="(#\w+)"/);
  const [from, size] = [-margin, 32 + 2 * margin];
  const ground = `<rect x="${from}" y="${from}" width="${size}" height="${size}" fill="${colour}"/>`;
  return svg.replace(/viewBox="[^"]+">/, `viewBox="${from} ${from} ${size} ${size}">${ground}`);
}

/**
 * Returns the tags for the page's head.
 * @param {import("../page/output.js").Files} files @param {string} root @param {string} colour
 */
export async function addApp(files, root, colour) {
  await initWasm(readFileSync(join(root, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  const svg = readFileSync(join(root, "web/shell/favicon.svg"), "utf8");
  const icon = (/** @type {string} */ drawing, /** @type {number} */ size, purpose = "any") => {
    const png = new Resvg(drawing, { fitTo: { mode: "width", value: size } }).render().asPng();
    const src = addHashed(files, `icon-${size}.png`, png);
    return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
  };
  const manifest = {
    name: "Spillebord",
    short_name: "Spillebord",
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: colour,
    theme_color: colour,
    categories: ["games"],
    icons: [icon(svg, 192), icon(svg, 512), icon(fullBleed(svg, 5), 512, "maskable")],
  };
  return [
    `<link rel="manifest" href="static/${addHashed(files, "manifest.json", JSON.stringify(manifest))}">`,
    `<link rel="apple-touch-icon" href="static/${icon(fullBleed(svg, 2), 180).src}">`,
  ];
}
