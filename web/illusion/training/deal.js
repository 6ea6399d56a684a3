import { today } from "../../shell/clock.js";
import { request } from "../../shell/net/api.js";
import { imageAddress, uses } from "../pieces/aids.js";

/**
 * What games/illusion/training.py deals.
 * @typedef {import("../view.js").Colour} Colour
 * @typedef {{drawing: number, face: number, style: string, share: number}} Dealt
 * @typedef {Dealt & {all: string, alone: string}} Card With the addresses of its pictures.
 * @typedef {{colour: Colour, cards: Card[]}} Hand
 * @typedef {() => boolean} Wanted While it holds, what the connection loses is asked for again.
 */

const SEEDS = 2 ** 32;
const PICTURES_KEPT = 24;

export const newSeed = () => Math.floor(Math.random() * SEEDS);

/** @param {string} service @param {object} body @param {Wanted} [wanted] */
function ask(service, body, wanted) {
  return request("POST", `api/games/illusion/${service}`, { body, wanted });
}

/** The last ones fetched, so that a row's cards are asked for once. @type {Map<string, {all: string, alone: string}>} */
const pictures = new Map();

/** @param {Dealt} card @param {Colour} colour @param {Wanted} [wanted] */
async function picturesOf({ drawing, face, share }, colour, wanted) {
  const wish = { drawing, face, share, colour, patterns: uses("patterns") };
  const key = JSON.stringify(wish);
  let found = pictures.get(key);
  if (!found) {
    const { all, alone } = await ask("front", wish, wanted);
    found = { all: imageAddress(all), alone: imageAddress(alone) };
    if (pictures.set(key, found).size > PICTURES_KEPT) pictures.delete([...pictures.keys()][0]);
  }
  return found;
}

/**
 * Fetches the pictures, with the patterns that the device wants now.
 * @template {{colour: Colour, cards: Dealt[]}} T @param {T} dealt @param {Wanted} [wanted]
 * @returns {Promise<Omit<T, "cards"> & Hand>}
 */
export async function pictured(dealt, wanted) {
  const cards = dealt.cards.map(async (card) => ({
    ...card,
    ...(await picturesOf(card, dealt.colour, wanted)),
  }));
  return { ...dealt, cards: await Promise.all(cards) };
}

/**
 * @param {{ratio: number, style?: string, avoid?: number[], seed?: number}} wish
 * @param {Wanted} [wanted] @returns {Promise<Hand>}
 */
export async function dealPair(wish, wanted) {
  return pictured(await ask("pair", { seed: newSeed(), ...wish }, wanted), wanted);
}

/**
 * The row of this device's date, or of an earlier day. Its own `date` is another if the device's
 * clock is wrong.
 * @param {string} [day] @param {boolean} [stock] whether the day was played with this host's own cards
 * @returns {Promise<{date: string, colour: Colour, cards: Dealt[]}>}
 */
export function dealDaily(day, stock = false) {
  return ask("daily", { local_date: today(), day, stock });
}

/** @param {import("./kept/tries.js").RowName} row @returns {Promise<{colour: Colour, cards: Dealt[]}>} */
export function dealChallenge(row) {
  return ask("challenge", { row });
}

/**
 * The card that an endless row goes on with.
 * @param {{seed: number, score: number, row: Dealt[]}} run
 * @returns {Promise<{colour: Colour, card: Dealt}>}
 */
export function dealNext({ seed, score, row }) {
  return ask("endless", { seed, score, row });
}

/** The picture that this device plays with. @param {Card} card */
export function faceUp(card) {
  return uses("one-colour") ? card.alone : card.all;
}
