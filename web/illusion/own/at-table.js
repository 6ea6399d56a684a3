// Own cards in the lobby: everyone adds them, and the host looks them over. No number shows.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { until } from "lit-html/directives/until.js";
import { personName, withNames } from "../../shell/names.js";
import { t, tn } from "../../shell/texts.js";
import { button, choice, toggle } from "../../shell/ui/controls.js";
import { openTableSheet } from "../../shell/ui/sheet.js";
import { imageAddress } from "../pieces/aids.js";
import { card } from "../pieces/card.js";
import { keepCard, newCard, ownCards } from "./deck.js";
import { cellsOf, unpacked } from "./grid.js";
import { openPaintBox } from "./paint-box.js";
import { inWords } from "./refusals.js";
import "./own.css";

/** @import {Table} from "../../shell/net/table.js" @typedef {{card: number, person: string | null}} Listed */

/** @param {Table} table */
async function lookOver(table) {
  /** @type {Listed[]} */
  let cards = [];
  /** @type {Map<number, Promise<unknown>>} */
  const pictures = new Map();
  /** One at a time, so that a host's phone has time for the table too. @type {Promise<unknown>} */
  let last = Promise.resolve();
  let count = -1;
  const list = async () => {
    count = table.view.own_cards ?? 0;
    cards = (await table.request("GET", "/cards")).cards.reverse();
    for (const { card: number } of cards.filter((listed) => !pictures.has(listed.card))) {
      const asked = last.then(() => table.request("GET", `/cards/${number}`));
      last = asked.then(
        ({ picture }) => card(imageAddress(picture)),
        () => null,
      );
      pictures.set(number, last);
    }
  };
  const item = (/** @type {Listed} */ { card: number, person }) => {
    const painter = table.view.people.find(({ id }) => id === person);
    const remove = () => table.send({ type: "remove-card", card: number });
    const look = /** @type {const} */ ({
      class: "quiet small",
      icon: "bin",
      "aria-label": t("Remove card {n}", { n: number }),
    });
    return html`<li>
      ${until(pictures.get(number), html`<span class="ill-card"></span>`)}
      <small>${painter ? withNames(personName(painter.name)) : null}</small>
      ${button(t("Remove"), remove, look)}
    </li>`;
  };
  await list();
  openTableSheet(table, t("Look the cards over"), () => {
    if (count !== (table.view.own_cards ?? 0))
      list().then(
        () => table.changed(),
        () => {},
      );
    return html`<ul class="own-cards">${repeat(cards, (listed) => listed.card, item)}</ul>`;
  });
}

/** @param {Table} table */
export function openOwnCards(table) {
  let painter = table.people[0]?.id;
  let told = "";
  let deck = ownCards() ?? [];
  const tell = (/** @type {string} */ words) => {
    [told, deck] = [words, ownCards() ?? []];
    table.changed();
  };
  /** The id lets it be sent again without lying there twice. @param {import("./deck.js").OwnCard} card */
  const add = ({ id, cells }) =>
    table.request("POST", "/cards", {
      body: { id, person: painter, cells: cellsOf(unpacked(cells)) },
    });
  const paint = () =>
    openPaintBox(t("Paint a card"), async (grid) => {
      const painted = newCard(grid);
      await add(painted);
      let words = t("Your card is on the table.");
      try {
        keepCard(painted);
      } catch (error) {
        words += ` ${inWords(error)}`;
      }
      return () => tell(words);
    });
  const bring = async () => {
    try {
      for (const [at, each] of deck.entries()) {
        tell(t("Card {n} of {count}", { n: at + 1, count: deck.length }));
        await add(each);
      }
      tell(t("Your deck is on the table."));
    } catch (error) {
      tell(inWords(error));
    }
  };
  const content = () => {
    const { view, people } = table;
    const { settings } = view.table;
    const count = view.own_cards ?? 0;
    // A set names all of a game's cards, so it gives way.
    const use = (/** @type {boolean} */ on) =>
      table.send({
        type: "configure",
        settings: { ...settings, own_cards: on, ...(settings.set ? { set: null } : {}) },
      });
    const pick = (/** @type {string} */ id) => {
      painter = id;
      table.changed();
    };
    const adding = html`${
      people.length > 1
        ? choice(
            t("Who paints?"),
            people.map(({ id, name }) => [id, withNames(personName(name))]),
            painter ?? "",
            pick,
          )
        : null
    }
      ${button(t("Paint a card"), paint, { class: "primary large", icon: "edit" })}
      ${deck.length ? button(tn("Bring my {n} card", "Bring my {n} cards", deck.length), bring, { icon: "plus" }) : null}`;
    return html`<p>${t("Make a card that fools the others. Nobody sees its numbers until it is turned.")}</p>
      ${view.can_add_card ? adding : html`<p>${t("No card can be added just now.")}</p>`}
      <p role="status"><b>${told}</b> ${tn("{n} own card is on the table.", "{n} own cards are on the table.", count)}</p>
      ${table.may("configure") ? toggle(t("Deal our own cards first"), settings.own_cards === true, use) : null}
      ${table.may("remove-card") && count ? button(t("Look the cards over"), () => lookOver(table), { icon: "eye" }) : null}`;
  };
  openTableSheet(table, t("Own cards"), content);
}
