import { request } from "../../shell/net/api.js";
import { imageAddress, uses } from "../coach/aids.js";
import { today } from "./dates.js";

/**
 * What games/illusion/training.py deals.
 * @typedef {import("../view.js").Colour} Colour
 * @typedef {{drawing: number, face: number, style: string, share: number}} Dealt
 * @typedef {Dealt & {all: string, alone: string}} Card With the addresses of its pictures.
 * @typedef {{colour: Colour, cards: Card[]}} Hand
 * @typedef {() => boolean} Wanted While it holds, what the connection loses is asked for again.
 */

const SEEDS = 2 ** 32;

export const newSeed = () => Math.floor(Math.random() * SEEDS);

/** @param {string} service @param {object} body @param {Wanted} [wanted] */
function ask(service, body, wanted) {
  return request("POST", `api/games/illusion/${service}`, { body, wanted });
}

/**
 * Fetches the pictures, with the patterns that the device wants now.
 * @template {{colour: Colour, cards: Dealt[]}} T @param {T} dealt @param {Wanted} [wanted]
 * @returns {Promise<Omit<T, "cards"> & Hand>}
 */
export async function pictured(dealt, wanted) {
  const look = { colour: dealt.colour, patterns: uses("patterns") };
  const cards = dealt.cards.map(async (card) => {
    const { drawing, face, share } = card;
    const { all, alone } = await ask("front", { drawing, face, share, ...look }, wanted);
    return { ...card, all: imageAddress(all), alone: imageAddress(alone) };
  });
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
 * Without pictures.
 * @param {string} [day] an earlier one @returns {Promise<{date: string, colour: Colour, cards: Dealt[]}>}
 */
export function dailyCards(day) {
  return ask("daily", { local_date: today(), day });
}

/**
 * The row of this device's date, or of an earlier day. Its own `date` is another if the device's
 * clock is wrong.
 * @param {string} [day] @returns {Promise<Hand & {date: string, askedOn: string, isPast: boolean}>}
 */
export async function dealDaily(day) {
  const askedOn = today();
  return pictured({ ...(await dailyCards(day)), askedOn, isPast: !!day });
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
