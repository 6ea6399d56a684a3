// The one way in which a device keeps what it has played alone. docs/records.md has the form.
import * as v from "valibot";
import { recall, remember } from "../preferences.js";

export const VERSION = 2;
const PREFIX = "progress.";

/**
 * One part of the progress. Playing and opening a file both add to it by the same merge, and what
 * is stored and what a file holds pass the same schema.
 * @template T
 */
export class Kept {
  #released;
  /** Stands in for what cannot be read, which is left as it is. */
  #unsaved;
  /** Checking years of training is slow, so the last verdict is kept. @type {{text?: string, value?: T}} */
  #checked = {};

  /**
   * @param {object} part
   * @param {string} part.name @param {v.GenericSchema<unknown, T>} part.schema @param {T} part.blank
   * @param {(one: T, other: T) => T} part.merge It gives the same in any order, and however often.
   * @param {() => unknown} [part.released] What version 1 stored, or else `undefined`.
   */
  constructor({ name, schema, blank, merge, released = () => undefined }) {
    this.name = name;
    this.schema = schema;
    this.blank = this.#unsaved = blank;
    this.merge = merge;
    this.#released = released;
  }

  /** False if it is damaged, or from a newer Spillebord. */
  get isReadable() {
    return this.#stored() !== undefined;
  }

  /** It is read afresh, as another tab may have played. Do not change it: `add` to it. */
  get value() {
    return this.#stored() ?? this.#unsaved;
  }

  /** @param {T} more */
  add(more) {
    const value = this.merge(this.value, more);
    if (this.isReadable) this.#store(value);
    else this.#unsaved = value;
  }

  forget() {
    this.#store(this.blank);
  }

  /** @param {T} value */
  #store(value) {
    const stored = { version: VERSION, value };
    remember(PREFIX + this.name, stored);
    this.#checked = { text: JSON.stringify(stored), value };
  }

  #stored() {
    const own = recall(
      PREFIX + this.name,
      /** @type {{version: number, value: unknown} | null} */ (null),
    );
    const found = own ?? { version: VERSION, value: this.#released() ?? this.blank };
    const text = JSON.stringify(found);
    if (text !== this.#checked.text) {
      const fits = found.version === VERSION && v.is(this.schema, found.value);
      const value = fits ? this.merge(this.blank, /** @type {T} */ (found.value)) : undefined;
      this.#checked = { text, value };
    }
    return this.#checked.value;
  }
}

/** @typedef {(string | number | boolean)[]} Rank Ranks are compared from their first value. */

/** For `sort`: the lowest rank first. @template T @param {(item: T) => Rank} rank */
export function byRank(rank) {
  return (/** @type {T} */ one, /** @type {T} */ other) => {
    const [own, others] = [rank(one), rank(other)];
    const at = own.findIndex((value, n) => value !== others[n]);
    return at < 0 ? 0 : own[at] < others[at] ? -1 : 1;
  };
}

/**
 * For each key, the item of the highest rank; in the order of the keys.
 * @template T @param {T[]} items @param {(item: T) => string} key @param {(item: T) => Rank} rank
 */
export function bestOfEach(items, key, rank) {
  const inOrder = [...items].sort(byRank((item) => [key(item), ...rank(item)]));
  return [...new Map(inOrder.map((item) => [key(item), item])).values()];
}

/** Calls back when another tab has played, while a page is shown. @param {Element} page @param {() => unknown} changed */
export function followProgress(page, changed) {
  /** @param {StorageEvent} event */
  const hear = ({ key }) => {
    if (!page.isConnected) removeEventListener("storage", hear);
    else if (key === null || key.includes(PREFIX)) changed();
  };
  addEventListener("storage", hear);
}
