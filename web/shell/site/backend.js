// `net/backend.js` for the static site, whose tables are in a worker.
import site from "built:site";
import { Caller } from "../../relay/caller.js";
import { t } from "../texts.js";
import { aboutSite } from "./about.js";
import { engine } from "./engine.js";
import { EngineSocket } from "./engine-socket.js";
import { noteUse, ownTable } from "./own-tables.js";
import { relaying as byRelay, unreachedWords } from "./relaying.js";
import { callerFor, invite, placeOf } from "./whereabouts.js";

/** @import * as Backend from "../net/backend.js" */

const PRINT = /^api\/games\/([^/]+)\/print$/;
const TABLE = /^api\/tables\/([^/?]+)(\/invitation)?/;
const PICTURES_KEPT = 200;

/** @type {Map<string, string | Promise<string>>} */
const pictures = new Map();
/** The table that the page last went to. */
let lastCode = "";

/** A static site has only its front page's address. */
export const HASH_ADDRESSES = true;

/** @type {typeof Backend.troubleWords} */
export function troubleWords() {
  const offline =
    unreachedWords() || t("That is not on this device yet. Go online, and try again.");
  const unavailable = visitedCode()
    ? t("The host's device cannot save the game. It goes on once that has some free storage.")
    : t("This device cannot save the game. Free some storage, and it goes on.");
  return { offline, unavailable, retrying: unavailable };
}

/** @type {typeof Backend.footer} */
export const footer = aboutSite;

/** @type {typeof Backend.relaying} */
export const relaying = site.relays.length ? byRelay : null;

/** @type {typeof Backend.started} */
export async function started(code) {
  lastCode = code;
  if (placeOf(code) !== "here") return;
  noteUse(code);
  await engine.start();
  if (ownTable(code)?.invitedAt) invite(code);
}

/** The code of another device's table, while the page shows it. */
function visitedCode() {
  return location.hash.startsWith("#/t/") && placeOf(lastCode) === "elsewhere" ? lastCode : "";
}

/** Why a table with this code cannot even be looked for, if so. @param {string} code */
function refusalOf(code) {
  const place = placeOf(code);
  if (place === "nowhere") return "no-such-table";
  return place === "elsewhere" && !isSecureContext ? "needs-https" : "";
}

/** @param {string} code */
function refused(code) {
  return new Response(JSON.stringify({ error: { code } }), { status: 404 });
}

/** @type {typeof Backend.connect} */
export function connect(url) {
  const code = decodeURIComponent(url.split("/").at(-2) ?? "");
  // Such a socket is only ever an early one, whose request for a key is refused.
  return new EngineSocket(url, code, refusalOf(code) ? new Caller(() => {}) : callerFor(code));
}

/** What was worked out when the site was built needs no engine. @type {typeof Backend.send} */
export async function send(path, sending) {
  const { method, headers, body, signal } = sending;
  const [, game] = path.match(PRINT) ?? [];
  if (game) return fetchFile(printed(game, JSON.parse(String(body))), signal);
  if (path === "health") return health(signal);
  if (path === "api/games") return fetchFile(site.games, signal);
  if (!path.startsWith("api/")) return fetchFile(path, signal);
  // Or the browser may clear the games away when it runs short of room.
  if (path === "api/tables") navigator.storage?.persist().catch(() => {});
  const key = headers.Authorization?.split(" ")[1] ?? "";
  return ask(method, path, key, new Uint8Array(await new Response(body).arrayBuffer()));
}

/**
 * The engine that has the table answers. A guest also gets a game's own services from the host.
 * @param {string} method @param {string} path
 */
async function ask(method, path, key = "", body = new Uint8Array()) {
  const [, typed, isInvitation] = path.match(TABLE) ?? [];
  const code = typed ?? (path.startsWith("api/games/") ? visitedCode() : "");
  if (!code) return engine.caller.request(method, path, key, body);
  if (refusalOf(code)) return refused(refusalOf(code));
  if (!isInvitation) return callerFor(code).request(method, path, key, body);
  return new Response(JSON.stringify((await import("./invitation.js")).invitation(code)));
}

/** The page asks before it reloads, which takes the site's files and the table. @param {AbortSignal} signal */
async function health(signal) {
  await fetchFile(site.games, signal);
  if (visitedCode()) await ask("GET", "api/games/");
  return new Response("{}");
}

/** A file that is gone is refused as a server would. @param {string} path @param {AbortSignal} signal */
async function fetchFile(path, signal) {
  const response = await fetch(path, { signal, cache: "no-cache" });
  return response.status === 404 ? refused("not-found") : response;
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
  const answer = await ask("GET", address).catch(() => null);
  const source = answer?.ok ? `data:image/svg+xml,${encodeURIComponent(await answer.text())}` : "";
  if (source) pictures.set(address, source);
  else pictures.delete(address);
  return source;
}
