import { noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { steadyNow } from "../clock.js";
import { errorText } from "../errors.js";
import { requestFile } from "../net/api.js";
import { pictureAt } from "../net/backend.js";
import { toast } from "./toast.js";
import "./picture.css";

const LOOK_MS = [300, 700, 1500];
/** A fetch on a dead connection neither fails nor ends. Each new one gets this much longer. */
const STALLED_MS = 6000;

/** The source that each image waits to be given. @type {WeakMap<HTMLImageElement, Promise<unknown>>} */
const awaited = new WeakMap();

/** @param {HTMLImageElement} image @param {string} address */
function load(image, address) {
  const source = pictureAt(address);
  awaited.delete(image);
  if (typeof source === "string") {
    image.src = source;
    return image;
  }
  /** @type {Promise<unknown>} */
  const giving = source.then((text) => text && awaited.get(image) === giving && load(image, text));
  awaited.set(image, giving);
  image.removeAttribute("src");
  return image;
}

/** An image that is on no page, so that its picture is at hand later. @param {string} address */
export function fetchedAhead(address) {
  return load(new Image(), address);
}

/** Resolves when the image can be drawn, and rejects if it cannot. @param {HTMLImageElement} image */
export async function drawable(image) {
  await awaited.get(image);
  if (!image.complete) await image.decode();
}

class Picture extends Directive {
  #address = "";
  #timer = 0;

  /** @param {string} _address */
  render(_address) {
    return noChange;
  }

  /** @param {import("lit-html").ElementPart} part @param {[string]} given */
  update({ element }, [address]) {
    if (address === this.#address) return noChange;
    const image = /** @type {HTMLImageElement} */ (element);
    this.#address = address;
    image.onload = image.onerror = () => mark(image);
    load(image, address);
    mark(image);
    clearTimeout(this.#timer);
    if (!isThere(image)) this.#watch(new WeakRef(image));
    return noChange;
  }

  /** @param {WeakRef<HTMLImageElement>} kept An image may be put on the page late, or never. */
  #watch(kept, looks = 0, stalls = 0, askedAt = steadyNow()) {
    const look = () => {
      const image = kept.deref();
      if (!image || isThere(image)) return;
      const hasStalled = !image.complete && steadyNow() - askedAt > STALLED_MS * (stalls + 1);
      if (!image.isConnected || !(image.complete || hasStalled)) {
        return this.#watch(kept, looks + 1, stalls, askedAt);
      }
      if (looks === LOOK_MS.length && image.complete) sayIfLost(this.#address);
      // Under its old address it would only join the fetch that has stalled.
      const count = stalls + Number(hasStalled);
      load(image, count ? anew(this.#address, count) : this.#address);
      this.#watch(kept, looks + 1, count);
    };
    this.#timer = setTimeout(look, LOOK_MS[Math.min(looks, LOOK_MS.length - 1)]);
  }
}

/** @param {HTMLImageElement} image */
function isThere(image) {
  return image.complete && image.naturalWidth > 0;
}

/** @param {HTMLImageElement} image */
function mark(image) {
  image.toggleAttribute("data-missing", !isThere(image));
}

/** An image does not tell why it failed. @param {string} address */
function sayIfLost(address) {
  requestFile("GET", address).catch((error) => {
    if (error.code === "lost-card") toast(errorText(error));
  });
}

/** @param {string} address @param {number} count */
function anew(address, count) {
  const url = new URL(address, document.baseURI);
  if (url.protocol.startsWith("http")) url.searchParams.set("again", String(count));
  return url.href;
}

/**
 * In place of `src`: `<img ${fetched(address)} alt="">`. The picture is fetched until it is there,
 * and until then the image has `data-missing`, and shows three dots on grey.
 */
export const fetched = directive(Picture);
