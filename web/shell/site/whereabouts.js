// Whose device a table is on, and the way to it.
import site from "built:site";
import { Guest } from "../../relay/guest.js";
import { isRelayCode } from "../../relay/secrets.js";
import { engine } from "./engine.js";
import { keepOwnTable, ownTable, tablesToHost } from "./own-tables.js";

/** Of a table that nobody can be invited to. */
const SHORT_CODE = /^[A-Z]{5}$/;

/** It fires `change` when a relay or a host comes or goes, and `other-version` as one is met. */
export const relayNews = new EventTarget();
/** @type {Guest | undefined} */
let guest;
/** This device's tables that no relay answers for. @type {Set<string>} */
const cutOff = new Set();

const changed = () => relayNews.dispatchEvent(new Event("change"));
const metOtherVersion = () => relayNews.dispatchEvent(new Event("other-version"));

/** A mistyped code is nowhere, and must not start the engine. @param {string} code */
export function placeOf(code) {
  if (!site.relays.length || SHORT_CODE.test(code) || ownTable(code)) return "here";
  return isRelayCode(code) ? "elsewhere" : "nowhere";
}

/** @param {string} code of a table that is here or elsewhere */
export function callerFor(code) {
  if (placeOf(code) === "here") return engine.caller;
  if (guest?.code !== code || guest.isClosed) {
    guest?.close();
    const version = site.version;
    guest = new Guest(code, {
      relays: site.relays,
      version,
      onChange: changed,
      onOtherVersion: metOtherVersion,
    });
  }
  return guest.caller;
}

/** What keeps this device and the others apart, if anything. @param {string} [code] or else the last that it was a guest at */
export function obstacle(code = guest?.code ?? "") {
  if (cutOff.has(code)) return "no-relay";
  if (guest?.code !== code || guest.hasHost || guest.isClosed) return null;
  return guest.lacksRelay ? "no-relay" : "no-host";
}

/** From now on, the relays are contacted for this table. @param {string} code */
export function invite(code) {
  const table = ownTable(code);
  if (!table) return;
  keepOwnTable({ ...table, invitedAt: Date.now() });
  host();
  changed();
}

function host() {
  if (site.relays.length && engine.state) engine.tell(["host", tablesToHost()]);
}

function wake() {
  if (document.hidden) return;
  guest?.wake();
  if (engine.state) engine.tell(["wake"]);
}

/** Every tab hosts, so that it does not matter which of them the browser puts to sleep. */
export function keepInTouch() {
  engine.onHostNews = (news) => {
    if (news.type === "new-table") keepOwnTable({ code: news.code, pair: news.pair, invitedAt: 0 });
    else if (news.type === "other-version") metOtherVersion();
    else {
      if (news.lacksRelay) cutOff.add(news.code);
      else cutOff.delete(news.code);
      changed();
    }
  };
  if (!site.relays.length) return;
  engine.addEventListener("change", () => engine.state?.type === "ready" && host());
  addEventListener("storage", ({ key }) => {
    if (!key?.endsWith("own-tables")) return;
    host();
    changed();
  });
  addEventListener("online", wake);
  addEventListener("visibilitychange", wake, true);
}
