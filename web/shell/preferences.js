const PREFIX = "spillebord.";

/** What storage refused, as where site data is blocked. @type {Map<string, unknown>} */
const unsaved = new Map(history.state?.unsaved);

/** The tab's history outlasts a reload, and needs no permission. Call it for each new entry there. */
export function keepUnsaved() {
  if (!unsaved.size && !history.state?.unsaved) return;
  try {
    history.replaceState({ ...history.state, unsaved: [...unsaved] }, "");
  } catch {
    // Safari refuses many changes in a short time; the next one takes this one along.
  }
}

/** Whether this device's keys go when its tab is closed. */
export function keepsNothing() {
  return unsaved.has("keys");
}

/** Whether storage has taken all that it was given. */
export function keepsAll() {
  return !unsaved.size;
}

/** What this device has stored under a name. @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    const fits =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && (fits || fallback === null) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  keepUnsaved();
}

/**
 * @typedef {{language: string, sound: boolean, buzz: boolean, reactions: boolean, hints: boolean,
 *   aids: string[], name: string}} Preferences
 * @type {Preferences}
 */
export const DEFAULTS = {
  language: "",
  sound: true,
  buzz: true,
  reactions: true,
  hints: true,
  aids: [],
  name: "",
};
const changes = new EventTarget();

/** @template {keyof Preferences} Name @param {Name} name @returns {Preferences[Name]} */
export function preference(name) {
  return recall(name, DEFAULTS[name]);
}

/** @template {keyof Preferences} Name @param {Name} name @param {Preferences[Name]} value */
export function setPreference(name, value) {
  remember(name, value);
  changes.dispatchEvent(new Event(name));
}

/**
 * @param {keyof Preferences} name @param {() => void} listener
 * @returns {() => void} stops listening
 */
export function onPreference(name, listener) {
  changes.addEventListener(name, listener);
  return () => changes.removeEventListener(name, listener);
}
