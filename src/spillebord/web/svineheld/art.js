import { request } from "../shell/api.js";
import { useStyle } from "../shell/dom.js";

/** @type {import("./view.js").Art} */
export let art;

/** Must be awaited before any pig, chip or wheel is drawn. */
export async function loadArt() {
  [art] = await Promise.all([
    art ?? request("GET", import.meta.resolve("./art.json")),
    useStyle(import.meta.resolve("./pieces.css")),
  ]);
}
