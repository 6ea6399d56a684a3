import { html, render } from "lit-html";
import { backendCan, gameNamed } from "../games.js";
import { useGame } from "../loading.js";
import { Refusal, requestFile } from "../net/api.js";
import { recall, remember } from "../preferences.js";
import { LANGUAGES, language, t } from "../texts.js";
import { attempt, choice, fold, typedIn } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { element } from "../ui/render.js";
import { openSheet } from "../ui/sheet.js";

/** @typedef {{legend?: string, sets: {label?: unknown, options?: import("../contract.js").Choices}[]}} Sets */

const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/i;
const OUR_SIZE = "46x62";
const RETRY_MS = 2000;
/** Some browsers and proxies end a request that has had no answer for a minute. */
const PATIENCE_MS = 55_000;

/** What belongs to the printer is kept for the next set. */
function printer() {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  return { paper, flip: "long", offset_x: 0, offset_y: 0, ...recall("printer", {}) };
}

/** @param {string} label @param {string} name @param {number} value */
function offsetField(label, name, value) {
  return html`<label>
    <span>${label}</span>
    <input type="number" name=${name} min="-5" max="5" step="0.5" value=${value}>
  </label>`;
}

class PrintForm {
  element = element(
    html`<form class="stack" @submit=${attempt((form) => this.#print(form))}></form>`,
  );
  #printer = printer();
  #order = { lang: language(), layout: "", size: OUR_SIZE, set: "0" };
  #status = "";

  /** @param {string} game @param {Sets} sets @param {object} [deck] of own cards */
  constructor(game, sets, deck) {
    this.deck = deck;
    this.game = game;
    this.sets = sets;
    this.#update();
  }

  #update(status = this.#status) {
    this.#status = status;
    render(this.#template(), this.element);
  }

  /** @param {object} choices @param {string} name */
  #set(choices, name) {
    return (/** @type {string} */ value) => {
      Object.assign(choices, { [name]: value });
      this.#update();
    };
  }

  #template() {
    const papers = Object.entries({ a4: "A4", letter: "Letter" });
    const { legend = "", sets } = this.sets;
    return html`${this.deck ? this.#sizes() : html`<p>${t("A whole set to cut out, with the rules.")}</p>`}
      ${
        sets.length > 1
          ? choice(
              legend,
              sets.map(({ label }, n) => [String(n), label]),
              this.#order.set,
              this.#set(this.#order, "set"),
            )
          : null
      }
      ${choice(t("Paper"), papers, this.#printer.paper, this.#set(this.#printer, "paper"))}
      ${choice(t("Language"), Object.entries(LANGUAGES), this.#order.lang, this.#set(this.#order, "lang"))}
      ${backendCan("print-to-order") ? this.#more() : null}
      <button class="primary large">${t("Download the PDF")}</button>
      <p class="note" role="status">${this.#status}</p>`;
  }

  #sizes() {
    const sizes = Object.entries({
      [OUR_SIZE]: t("As Spillebord's printed set"),
      "56x87": "56 × 87 mm",
      "63x88": "63 × 88 mm",
      other: t("Another size"),
    });
    const side = (
      /** @type {string} */ label,
      /** @type {string} */ name,
      /** @type {number[]} */ [least, value, most],
    ) =>
      html`<label><span>${label}</span><input type="number" name=${name} required min=${least} max=${most} step="0.5" value=${value}></label>`;
    const note = html`<p class="note">${t("Measure a card of the set that they are to go with.")}</p>`;
    return html`${choice(t("The cards' size"), sizes, this.#order.size, this.#set(this.#order, "size"), note)}
      ${this.#order.size === "other" ? html`<div class="field-row">${side(t("Width (mm)"), "width", [40, 60, 90])}${side(t("Height (mm)"), "height", [55, 90, 130])}</div>` : null}`;
  }

  /** @param {Element} form */
  #ownCards(form) {
    const { size } = this.#order;
    const sides =
      size === "other" ? [typedIn(form, "width"), typedIn(form, "height")] : size.split("x");
    return this.deck && { deck: this.deck, card_size: sides.map(Number) };
  }

  #more() {
    const layouts = Object.entries({
      "": t("Recommended"),
      duplex: t("Two-sided"),
      fold: t("Fold-over layout"),
    });
    // A browser cannot point at a wrong value inside a closed part.
    const unfold = {
      capture: true,
      handleEvent: () => this.element.querySelector("details")?.setAttribute("open", ""),
    };
    const more = html`${choice(t("Layout"), layouts, this.#order.layout, this.#set(this.#order, "layout"))}
        ${this.#duplex()}
        <div class="field-row" ?hidden=${gameNamed(this.game).page.printsAlike || this.deck}>
          <label>
            <span>${t("Seed, to print an earlier set again")}</span>
            <input type="number" name="seed" min="0" max=${Number.MAX_SAFE_INTEGER} step="1">
          </label>
        </div>`;
    return html`<div @invalid=${unfold}>${fold(t("More choices"), more)}</div>`;
  }

  #duplex() {
    const { flip, offset_x, offset_y } = this.#printer;
    const edges = Object.entries({ long: t("Long edge"), short: t("Short edge") });
    const note = t("For two-sided sheets. The test page shows which offsets your printer needs.");
    return html`<div class="stack" ?hidden=${this.#order.layout === "fold"}>
      ${choice(t("The printer flips on the"), edges, flip, this.#set(this.#printer, "flip"))}
      <div class="field-row">
        ${offsetField(t("Offset x (mm)"), "x", offset_x)}${offsetField(t("Offset y (mm)"), "y", offset_y)}
      </div>
      <p class="note">${note}</p>
    </div>`;
  }

  /** @param {Element} form */
  async #print(form) {
    const [x, y, seed] = ["x", "y", "seed"].map((name) =>
      backendCan("print-to-order") ? typedIn(form, name) : "",
    );
    Object.assign(this.#printer, { offset_x: Number(x), offset_y: Number(y) });
    remember("printer", this.#printer);
    const { lang, layout } = this.#order;
    const chosen = { lang, layout: layout || undefined, seed: seed ? Number(seed) : undefined };
    const { options } = this.sets.sets[Number(this.#order.set)];
    const body = { ...this.#printer, ...chosen, options, ...this.#ownCards(form) };
    this.#update(t("Making the PDF…"));
    const file = await this.#fetchInTurn(body).finally(() => this.#update(""));
    download(`${this.game}-${lang}.pdf`, file);
    this.#update(t("The PDF is in your downloads. Print it in colour, at actual size."));
  }

  /** Asks again while the sheet is open, if the queue is full or too long. @param {object} body */
  async #fetchInTurn(body) {
    for (;;) {
      const asked = performance.now();
      try {
        return await requestFile(
          "POST",
          `api/games/${this.game}/${this.deck ? "print-deck" : "print"}`,
          { body },
        );
      } catch (error) {
        const isBusy = error instanceof Refusal && error.code === "busy";
        const isCutOff = performance.now() - asked > PATIENCE_MS;
        if (!(isBusy || isCutOff) || !this.element.isConnected) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
    }
  }
}

/** @param {string} name @param {import("../contract.js").Choices} [options] the table's */
export async function openPrint(name, options) {
  const { page } = await useGame(name);
  const sets = (!options && (await page.printChoices?.())) || { sets: [{ options }] };
  return openSheet(t("Print {game}", { game: page.title }), new PrintForm(name, sets).element);
}

/** @param {string} name @param {object} deck as it is saved */
export function openPrintDeck(name, deck) {
  return openSheet(t("Print the deck"), new PrintForm(name, { sets: [{}] }, deck).element);
}
