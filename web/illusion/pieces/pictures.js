import { wait } from "../../shell/ui/motion.js";
import { drawable, fetchedAhead } from "../../shell/ui/picture.js";
import { uses } from "./aids.js";

/** @typedef {import("../view.js").Colour} Colour @typedef {import("../view.js").IllusionView} View */

/** A slow connection may delay a move this long; after that, a card shows when it arrives. */
const PATIENCE_MS = 1200;

/**
 * The address of a card's picture, with this device's aids.
 * @param {View} view @param {number} card @param {Colour | null} colour The round's.
 * @param {boolean} [alone] Show that colour alone.
 */
export function picture(view, card, colour, alone = uses("one-colour")) {
  const query = [alone && colour && `only=${colour}`, uses("patterns") && "patterns=1"].filter(
    Boolean,
  );
  return `${view.pictures}${card}.svg${query.length ? `?${query.join("&")}` : ""}`;
}

/** Those of the row and the face-up card. @param {View} view */
export function fetchPictures(view) {
  const { row, top, arrow } = view.game;
  const cards = [...row.map(({ card }) => card), ...(top === null ? [] : [top])];
  return arrived(cards.map((card) => fetchedAhead(picture(view, card, arrow))));
}

/** A browser keeps a picture parsed for as long as some image has it. @type {HTMLImageElement[]} */
const otherSides = [];

/** What a doubt would turn up. A whole row's at once would stall the reveal. @param {View} view */
export function fetchOtherSides(view) {
  const { row, arrow } = view.game;
  if (row.length < 2) return;
  const images = row.map(({ card }) => fetchedAhead(picture(view, card, arrow, true)));
  otherSides.splice(0, otherSides.length, ...images);
}

/** Waits for images, so that no card is dealt blank. @param {HTMLImageElement[]} images */
export async function arrived(images) {
  await Promise.race([Promise.allSettled(images.map(drawable)), wait(PATIENCE_MS)]);
}
