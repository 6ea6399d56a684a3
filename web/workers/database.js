// Tables' logs and stock in IndexedDB, for `spillebord/browser/store.py`. docs/site.md has the format.
import { openDB, unwrap } from "idb";

/**
 * @typedef {{name: string, number: number, data: string, checksum: number}} Row
 * @typedef {{code: string, seq: number, wakeAt: number | null, writtenAt: number, marks: number[]}} Head
 * @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction
 */

const VERSION = 1;
const STORES = ["tables", "entries", "stock", "settings"];
const READING = ["read", "heads", "due", "readStock", "check"];

/** @param {string} name @param {number} [first] @param {number} [last] */
const rowsOf = (name, first = 0, last = Infinity) => IDBKeyRange.bound([name, first], [name, last]);

/** @param {Transaction} within @param {string} code */
function remove(within, code) {
  return Promise.all([
    within.objectStore("tables").delete(code),
    within.objectStore("entries").delete(rowsOf(code)),
  ]);
}

/** @param {Transaction} within @returns {Promise<Head[]>} */
const allHeads = (within) => within.objectStore("tables").getAll();

/** Each is one transaction. @type {Record<string, (within: Transaction, ...given: never[]) => unknown>} */
const METHODS = {
  /** @param {Row[]} rows of one table, in order @param {number | null} wakeAt @param {number} writtenAt */
  async append(within, rows, wakeAt, writtenAt) {
    const [{ name, number }] = rows;
    const tables = within.objectStore("tables");
    if (number !== ((await tables.get(name))?.seq ?? 0) + 1) return false;
    // Each wait is a trip to another process.
    const [entries, heads] = [within.objectStore("entries"), tables].map((store) => unwrap(store));
    for (const row of rows) entries.put(row);
    heads.put({ code: name, seq: number + rows.length - 1, wakeAt, writtenAt, marks: [] });
    within.commit();
    return true;
  },

  /** @param {string} code @param {number} after @param {number} most */
  async read(within, code, after, most) {
    const head = await within.objectStore("tables").get(code);
    const rows = await within.objectStore("entries").getAll(rowsOf(code, after + 1), most);
    return [head?.seq ?? 0, rows];
  },

  /** @param {string[]} codes */
  async heads(within, codes) {
    const heads = await Promise.all(codes.map((code) => within.objectStore("tables").get(code)));
    return heads.filter(Boolean).map(({ code, seq }) => [code, seq]);
  },

  /** @param {number} now @param {number} orAfter */
  async due(within, now, orAfter) {
    /** @type {(Head & {wakeAt: number})[]} */
    const waking = await within.objectStore("tables").index("wakeAt").getAll();
    return waking.filter(({ wakeAt }) => wakeAt <= now || wakeAt > orAfter).map(({ code }) => code);
  },

  delete: remove,

  /** @param {number} before @param {number} period */
  async markOverdue(within, before, period) {
    for (const head of await allHeads(within)) {
      const marks = head.writtenAt < before ? [...new Set([...head.marks, period])] : [];
      if (marks.length !== head.marks.length)
        await within.objectStore("tables").put({ ...head, marks });
    }
  },

  /** @param {number} before @param {number} least */
  async expire(within, before, least) {
    const heads = await allHeads(within);
    const old = heads.filter(({ writtenAt, marks }) => writtenAt < before && marks.length >= least);
    await Promise.all(old.map(({ code }) => remove(within, code)));
    return old.map(({ code }) => code);
  },

  /** @param {string} name @param {number} first @param {number} last */
  readStock: (within, name, first, last) =>
    within.objectStore("stock").getAll(rowsOf(name, first, last)),

  /** A number that is taken keeps its row, unless that is still one of the damaged. @param {Row[]} rows @param {Row[]} damaged */
  async addStock(within, rows, damaged) {
    const [stock, replaced] = [
      within.objectStore("stock"),
      damaged.map((row) => JSON.stringify(row)),
    ];
    const add = async (/** @type {Row} */ row) => {
      const taken = await stock.get([row.name, row.number]);
      if (!taken || replaced.includes(JSON.stringify(taken))) await stock.put(row);
    };
    await Promise.all(rows.map(add));
  },

  /** @param {string} fresh */
  async secret(within, fresh) {
    const settings = within.objectStore("settings");
    if (!(await settings.get("secret"))) await settings.put(fresh, "secret");
    return settings.get("secret");
  },

  check: (within) => within.objectStore("settings").count(),

  close: (within) => within.db.close(),
};

export class Database {
  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  #connection;
  /** @type {Promise<unknown>} */
  #lastAnswer = Promise.resolve();
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Answers once what it wrote is on the disk. Questions take turns, since WebKit locks a database
   * for good if a worker ends while one of its transactions waits for another.
   * @param {string} question
   */
  ask(question) {
    const [method, ...given] = JSON.parse(question);
    const answer = this.#lastAnswer.then(() => this.#transact(method, given));
    this.#lastAnswer = answer;
    return answer;
  }

  /** @param {string} method @param {never[]} given @returns {Promise<string>} */
  async #transact(method, given) {
    this.#connection ??= this.#open();
    const connection = this.#connection;
    try {
      const mode = /** @type {"readwrite"} */ (READING.includes(method) ? "readonly" : "readwrite");
      const within = (await connection).transaction(STORES, mode, { durability: "strict" });
      const [value] = await Promise.all([whole(within, method, given), within.done]);
      return JSON.stringify({ value });
    } catch (error) {
      // Safari drops the connection of a page that has been put aside.
      if (this.#connection === connection) this.#close();
      return JSON.stringify({ failure: String(error) });
    }
  }

  #close() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }

  async #open() {
    return openDB(this.#name, VERSION, {
      upgrade(database) {
        database.createObjectStore("tables", { keyPath: "code" }).createIndex("wakeAt", "wakeAt");
        database.createObjectStore("entries", { keyPath: ["name", "number"] });
        database.createObjectStore("stock", { keyPath: ["name", "number"] });
        database.createObjectStore("settings");
      },
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
  }
}

/** Nothing is written by a method that fails half way. @param {Transaction} within @param {string} method @param {never[]} given */
async function whole(within, method, given) {
  try {
    return await METHODS[method](within, ...given);
  } catch (error) {
    if (!within.error) within.abort();
    throw error;
  }
}
