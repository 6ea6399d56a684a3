// The tables of this device that guests may come to.
import { Caller } from "../relay/caller.js";
import { Host } from "../relay/host.js";
import { newTable } from "../relay/secrets.js";

/** @import {Call, HostNews} from "./messages.js" */

/** This script's name holds the hash of the whole engine. */
const VERSION = location.pathname.split("/").pop() ?? "";

export class Hosting {
  /** @type {Map<string, Promise<Host>>} */
  #hosts = new Map();
  #tell;

  /** @param {(call: Call) => void} call Python @param {(news: HostNews) => void} tell the page */
  constructor(call, tell) {
    /** Guests' calls have negative numbers, and the page's have positive ones. */
    this.caller = new Caller(call, -1);
    this.#tell = tell;
  }

  /**
   * For a table that is being opened. It is empty where nobody could be invited.
   * @param {(code: string) => boolean} isFit
   */
  async newCode(isFit) {
    if (!RELAYS.length || !crypto.subtle) return "";
    const { code, pair } = await newTable(isFit);
    this.#tell({ type: "new-table", code, pair });
    return code;
  }

  /** @param {Record<string, import("../relay/secrets.js").StoredPair>} tables */
  host(tables) {
    for (const [code, host] of this.#hosts) {
      if (code in tables) continue;
      host.then((opened) => opened.close());
      this.#hosts.delete(code);
    }
    for (const [code, pair] of Object.entries(tables)) {
      if (this.#hosts.has(code)) continue;
      const host = Host.open(code, pair, {
        relays: RELAYS,
        version: VERSION,
        engine: this.caller,
        onChange: (lacksRelay) => this.#tell({ type: "relays", code, lacksRelay }),
        onOtherVersion: () => this.#tell({ type: "other-version" }),
      });
      this.#hosts.set(code, host);
    }
  }

  wake() {
    for (const host of this.#hosts.values()) host.then((opened) => opened.wake());
  }
}
