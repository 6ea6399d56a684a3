// `net/backend.js` for the static site, whose tables are in a worker.
import site from "built:site";
import { t } from "../texts.js";
import { aboutSite } from "./about.js";
import { engine } from "./engine.js";
import { EngineSocket } from "./engine-socket.js";

/** @import * as Backend from "../net/backend.js" */

const PRINT = /^api\/games\/([^/]+)\/print$/;
const PICTURES_KEPT = 200;

/** @type {Map<string, string | Promise<string>>} */
const pictures = new Map();

/** A static site has only its front page's address. */
export const HASH_ADDRESSES = true;

/** @type {typeof Backend.troubleWords} */
export function troubleWords() {
  const offline = t("That is not on this device yet. Go online, and try again.");
  const unavailable = t("This device cannot save the game. Free some storage, and it goes on.");
  return { offline, unavailable, retrying: unavailable };
}

/** @type {typeof Backend.footer} */
export const footer = aboutSite;

/** @type {typeof Backend.started} */
export const started = () => engine.start();

/** @type {typeof Backend.connect} */
export const connect = (url) => new EngineSocket(url);

/** What was worked out when the site was built needs no engine. @type {typeof Backend.send} */
export async function send(path, sending) {
  const { method, headers, body, signal } = sending;
  const [, game] = path.match(PRINT) ?? [];
  if (game) return fetchFile(printed(game, JSON.parse(String(body))), signal);
  // The page asks for `health` before it reloads, which takes the web server or the service worker.
  if (path === "health") return fetchFile(site.games, signal).then(() => new Response("{}"));
  if (path === "api/games") return fetchFile(site.games, signal);
  if (!path.startsWith("api/")) return fetchFile(path, signal);
  // Or the browser may clear the games away when it runs short of room.
  if (path === "api/tables") navigator.storage?.persist().catch(() => {});
  const key = headers.Authorization?.split(" ")[1] ?? "";
  return engine.request(method, path, key, new Uint8Array(await new Response(body).arrayBuffer()));
}

/** A file that is gone is refused as a server would. @param {string} path @param {AbortSignal} signal */
async function fetchFile(path, signal) {
  const response = await fetch(path, { signal, cache: "no-cache" });
  const gone = JSON.stringify({ error: { code: "not-found" } });
  return response.status === 404 ? new Response(gone, { status: 404 }) : response;
}

/** @param {string} game @param {{options?: object, paper: string, lang: string}} order */
function printed(game, { options, paper, lang }) {
  const sets = site.prints.filter(
    (set) => `${[set.game, set.paper, set.lang]}` === `${[game, paper, lang]}`,
  );
  const same = sets.find((set) => JSON.stringify(set.options) === JSON.stringify(options));
  return (same ?? sets[0]).address;
}

/** @type {typeof Backend.pictureAt} */
export function pictureAt(address) {
  if (!address.startsWith("api/")) return address;
  const source = pictures.get(address) ?? fetchPicture(address);
  pictures.set(address, source);
  if (pictures.size > PICTURES_KEPT) pictures.delete([...pictures.keys()][0]);
  return source;
}

/** @param {string} address */
async function fetchPicture(address) {
  const answer = await engine.request("GET", address, "", new Uint8Array());
  const source = answer.ok ? `data:image/svg+xml,${encodeURIComponent(await answer.text())}` : "";
  if (source) pictures.set(address, source);
  else pictures.delete(address);
  return source;
}
