import { html, nothing } from "lit-html";
import { HASH_ADDRESSES } from "./net/backend.js";
import { keepUnsaved } from "./preferences.js";

/** The front page's address, wherever a proxy has put it. */
export const FRONT = document.baseURI;
document.querySelector("base")?.setAttribute("href", FRONT);

/** Draws the page of the present address anew. */
export function revisit() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/** How to close each thing that lies over the page. Each has an entry in the history. @type {(() => void)[]} */
const layers = [];
/** The address of the page that they lie over. */
let beneath = "";
/** The history is on its way back, and takes nothing new until it is there. */
let isRewinding = false;
/** Where `go` is to lead, once no layer is left in the history. @type {URL | undefined} */
let destination;

/** @returns {number} */
function layersInHistory() {
  return history.state?.layers ?? 0;
}

function alignHistory() {
  if (isRewinding) return;
  beneath = location.href;
  const spare = layersInHistory() - layers.length;
  if (spare > 0) {
    isRewinding = true;
    history.go(-spare);
  } else if (destination) {
    history.pushState(null, "", destination);
    destination = undefined;
    revisit();
  } else {
    for (let count = layersInHistory() + 1; count <= layers.length; count++) {
      history.pushState({ layers: count }, "");
    }
  }
  if (!isRewinding) keepUnsaved();
}

/** @param {number} count */
function keepLayers(count) {
  for (const close of layers.splice(count).reverse()) close();
}

/**
 * Has Back call `close`, and not leave the page.
 * @param {() => void} close @returns {() => void} to call when it has closed in another way
 */
export function closeOnBack(close) {
  layers.push(close);
  alignHistory();
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    alignHistory();
  };
}

/** A step among the layers is no visit, so the page's other listeners do not hear of it. @param {PopStateEvent} event */
function stepInHistory(event) {
  if (!event.isTrusted) return;
  const isHere = location.href === beneath;
  if (isRewinding || (isHere && (layers.length || layersInHistory()))) {
    event.stopImmediatePropagation();
  }
  if (!isRewinding) keepLayers(isHere ? layersInHistory() : 0);
  isRewinding = false;
  alignHistory();
}

addEventListener("popstate", stepInHistory, true);
// A reload keeps the entries of what was open.
alignHistory();

/** Goes there without a reload, which would lock the sound again. @param {string} path */
export function go(path) {
  destination = new URL(path, FRONT);
  keepLayers(0);
  alignHistory();
}

/** @param {string} href @param {unknown} content @param {{class: string, "aria-label"?: string}} look */
export function link(href, content, look) {
  const follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  };
  return html`<a href=${href} class=${look.class} aria-label=${look["aria-label"] ?? nothing} @click=${follow}>${content}</a>`;
}

/** @param {string} code */
export function tablePath(code) {
  return `${HASH_ADDRESSES ? "#/" : ""}t/${encodeURIComponent(code)}`;
}
