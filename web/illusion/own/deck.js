// This device's own cards. They are kept in the form of a deck's file, which docs/records.md has.
import * as v from "valibot";
import { Refusal } from "../../shell/net/api.js";
import { keepsAll, recall, remember } from "../../shell/preferences.js";
import { checked } from "../../shell/progress/checks.js";
import { jsonIn } from "../../shell/progress/json-file.js";
import { COUNT } from "../../shell/progress/schemas.js";
import { COLUMNS, packed, ROWS, unpacked, unpackedRow } from "./grid.js";

/** @typedef {{id: string, cells: string[]}} OwnCard */

const NAME = "illusion.deck";
const FORMAT = "spillebord-deck";
const VERSION = 1;
export const MOST_CARDS = 98;
const MOST_BYTES = 16_000_000;

const WHOLE_ROW = new RegExp(`^[.rygb]{${COLUMNS}}$`);
const ROW = v.pipe(
  v.string(),
  v.maxLength(2 * COLUMNS),
  v.check((row) => WHOLE_ROW.test(unpackedRow(row))),
);
export const CELLS = v.pipe(v.array(ROW), v.length(ROWS));
const DECK = v.object({
  version: v.literal(VERSION),
  cards: v.pipe(v.array(v.object({ cells: CELLS })), v.maxLength(MOST_CARDS)),
});

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Null if it is damaged, or from a newer Spillebord; it is then left as it is. @returns {OwnCard[] | null} */
export function ownCards() {
  const found = recall(NAME, /** @type {unknown} */ (null)) ?? { version: VERSION, cards: [] };
  return v.is(DECK, found) ? /** @type {OwnCard[]} */ (found.cards) : null;
}

/** @param {OwnCard[]} cards */
export const asFile = (cards) => ({ format: FORMAT, version: VERSION, cards });

/** All of them or none; one that the deck has is not added again. @param {OwnCard[]} more */
function add(more) {
  const own = ownCards();
  if (!own) throw new Refusal({ code: "unreadable-here" });
  const all = [...own, ...more];
  const pictures = all.map(({ cells }) => cells.join());
  const cards = all.filter((_, at) => pictures.indexOf(pictures[at]) === at);
  if (cards.length > MOST_CARDS) throw new Refusal({ code: "deck-full" });
  const hadRoom = keepsAll();
  remember(NAME, asFile(cards));
  if (hadRoom && !keepsAll()) throw new Refusal({ code: "deck-unsaved" });
  return cards.length - own.length;
}

/** @param {import("./grid.js").Grid} grid @returns {OwnCard} */
export function newCard(grid) {
  const cells = packed(grid);
  return ownCards()?.find((card) => card.cells.join() === cells.join()) ?? { id: newId(), cells };
}

/** @param {OwnCard} card */
export const keepCard = (card) => add([card]);

/** @param {OwnCard} card */
export function forgetCard({ id }) {
  const own = ownCards();
  if (own) remember(NAME, asFile(own.filter((card) => card.id !== id)));
}

/** @param {Blob} file @returns {Promise<number>} how many cards were new */
export async function openDeck(file) {
  const found = await jsonIn(file, MOST_BYTES);
  if (found?.format !== FORMAT) throw new Refusal({ code: "not-deck" });
  if (v.is(COUNT, found.version) && found.version > VERSION)
    throw new Refusal({ code: "newer-deck" });
  const { cards } = checked(found, DECK);
  return add(cards.map(({ cells }) => ({ id: newId(), cells: packed(unpacked(cells)) })));
}
