// This device's own deck: paint for it, look at it, save it and print it.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { backendCan } from "../../shell/games.js";
import { t, tn } from "../../shell/texts.js";
import { attempt, button } from "../../shell/ui/controls.js";
import { download } from "../../shell/ui/download.js";
import { element, renderKeepingFocus } from "../../shell/ui/render.js";
import { openSheet } from "../../shell/ui/sheet.js";
import { cardName } from "../pieces/card.js";
import { COLOURS, colourName } from "../pieces/colours.js";
import { drawGrid } from "./canvas.js";
import { asFile, forgetCard, keepCard, newCard, openDeck, ownCards } from "./deck.js";
import { unpacked } from "./grid.js";
import { openPaintBox } from "./paint-box.js";
import { inWords } from "./refusals.js";
import { measure, openCard } from "./turning.js";
import "./own.css";

/** @import {OwnCard} from "./deck.js" @import {Aim} from "./turning.js" */

const AIMS = [25, 50, 10, 33, 75];

/** @param {Aim} aim */
function aimInWords({ colour, share }) {
  const named = { colour: colourName(colour) };
  return /** @type {string} */ (
    {
      10: t("Paint a tenth {colour}", named),
      25: t("Paint a quarter {colour}", named),
      33: t("Paint a third {colour}", named),
      50: t("Paint half {colour}", named),
      75: t("Paint three quarters {colour}", named),
    }[share]
  );
}

/** @param {OwnCard[]} cards */
async function print(cards) {
  if (backendCan("print-to-order")) {
    return (await import("../../shell/printing/dialog.js")).openPrintDeck(
      "illusion",
      asFile(cards),
    );
  }
  const words = t(
    "Printing a deck needs Spillebord on a computer. Save the deck, and open the file there.",
  );
  return openSheet(t("Print the deck"), html`<p>${words}</p>`);
}

class DeckPage {
  element = element(html`<div class="own-deck"></div>`);
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();

  constructor() {
    this.#draw();
  }

  /** @param {Aim} [aim] */
  #paint(aim) {
    openPaintBox(aim ? aimInWords(aim) : t("Paint a card"), async (grid) => {
      const [measured, card] = [await measure(grid), newCard(grid)];
      try {
        keepCard(card);
      } finally {
        this.#draw();
      }
      return () => openCard(grid, measured, () => this.#forget(card), aim);
    });
  }

  /** @param {OwnCard} card */
  #forget(card) {
    forgetCard(card);
    this.#draw();
  }

  /** @param {Element} input */
  async #open(input) {
    const picker = /** @type {HTMLInputElement} */ (input);
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    const added = (/** @type {number} */ n) =>
      tn("{n} card has been added.", "{n} cards have been added.", n);
    this.#draw(await openDeck(file).then(added, inWords));
  }

  /** @param {OwnCard} card @param {string} name */
  #small(card, name) {
    const picture = this.#pictures.get(card.id) ?? drawGrid(unpacked(card.cells));
    this.#pictures.set(card.id, picture);
    const open = async () => {
      const grid = unpacked(card.cells);
      openCard(grid, await measure(grid), () => this.#forget(card));
    };
    return html`<li><button aria-label=${name} @click=${attempt(open)}>${picture}</button></li>`;
  }

  #draw(told = "") {
    const kept = ownCards();
    const cards = kept ?? [];
    const aim = {
      colour: COLOURS[cards.length % COLOURS.length],
      share: AIMS[cards.length % AIMS.length],
    };
    const save = () =>
      download(
        "spillebord-deck.json",
        new Blob([JSON.stringify(asFile(cards))], { type: "application/json" }),
      );
    const quiet = (/** @type {import("../../shell/ui/icons.js").IconName} */ icon) => ({
      class: "quiet",
      icon,
    });
    renderKeepingFocus(
      html`<section class="panel stack">
          <p>${t("Paint a card, or take a picture of a drawing. Spillebord measures it, and you can bring it to any table.")}</p>
          ${button(t("Paint a card"), () => this.#paint(), { class: "primary large", icon: "edit" })}
          ${button(aimInWords(aim), () => this.#paint(aim), { icon: "eye" })}
          <p role="status">${kept ? told : t("What this device has saved is damaged, or from a newer Spillebord.")}</p>
        </section>
        <ul class="own-cards" ?hidden=${!cards.length}>
          ${repeat(
            [...cards].reverse(),
            ({ id }) => id,
            (card, at) => this.#small(card, cardName(at, cards.length)),
          )}
        </ul>
        <div class="actions">
          ${cards.length ? [button(t("Save the deck"), save, quiet("save")), button(t("Print the deck"), () => print(cards), quiet("print"))] : null}
          ${button(t("Open a deck"), () => this.element.querySelector("input")?.click(), quiet("up"))}
          <input type="file" accept=".json,application/json" hidden @change=${attempt((input) => this.#open(input))}>
        </div>`,
      this.element,
    );
  }
}

export default function deckPage() {
  return new DeckPage().element;
}
