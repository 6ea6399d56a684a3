import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { deviceName, withNames } from "../names.js";
import { onPreference, preference } from "../preferences.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { icon } from "../ui/icons.js";
import { TableElement } from "../ui/table-element.js";
import { face, REACTIONS, reactionName } from "./faces.js";
import "./reactions.css";

/** @typedef {import("../net/table.js").Reaction} Reaction */

const SHOWN_MS = 3500;
const MOST_SHOWN = 6;
/** A screen reader has the game to tell of too. */
const BETWEEN_SPOKEN_MS = 8000;

/** Sends and shows reactions, all within the top bar, so that nothing covers the game. */
export class Reactions extends TableElement {
  #isOpen = false;
  /** The newest first, and one for each device. @type {Reaction[]} */
  #shown = [];
  #spokenAt = -Infinity;
  /** @type {(() => void)[]} */
  #stops = [];

  get #areOn() {
    return preference("reactions") && !this.table.view.table.reactions_off;
  }

  connectedCallback() {
    super.connectedCallback();
    const closeFromOutside = (/** @type {Event} */ event) => {
      if (this.#isOpen && !event.composedPath().includes(this)) this.#open(false);
    };
    addEventListener("click", closeFromOutside);
    this.#stops = [
      this.table.onReaction((heard) => this.#show(heard)),
      onPreference("reactions", () => this.update()),
      () => removeEventListener("click", closeFromOutside),
    ];
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    for (const stop of this.#stops) stop();
  }

  template() {
    if (!this.#areOn) return null;
    const bubble = (/** @type {Reaction} */ { device, reaction }) =>
      html`<p>${face(reaction)}<span>${withNames(deviceName(this.table.view, device))}</span></p>`;
    return html`<button type="button" class="quiet" aria-label=${t("React")}
        aria-expanded=${this.#isOpen} @click=${() => this.#choose()}>${icon("smile")}</button>
      ${this.#isOpen ? this.#choices() : null}
      <div class="reactions-shown" aria-hidden="true">
        ${repeat(this.#shown, (heard) => heard, bubble)}
      </div>`;
  }

  #choices() {
    const close = () => {
      this.#open(false);
      this.querySelector("button")?.focus();
    };
    const choice = (/** @type {Reaction["reaction"]} */ reaction) => {
      const send = () => {
        this.table.react(reaction);
        close();
      };
      const name = reactionName(reaction);
      return html`<button type="button" class="quiet" aria-label=${name} title=${name} @click=${send}>${face(reaction)}</button>`;
    };
    const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close();
    const onLeave = (/** @type {{relatedTarget: Node | null}} */ { relatedTarget }) =>
      relatedTarget && !this.contains(relatedTarget) && this.#open(false);
    return html`<div class="reaction-choices" role="group" aria-label=${t("Reactions")}
      @keydown=${onKey} @focusout=${onLeave}>
      ${REACTIONS.map(choice)}
      <button type="button" class="quiet" aria-label=${t("Close")} @click=${close}>${icon("close")}</button>
    </div>`;
  }

  #choose() {
    this.#open(!this.#isOpen);
    /** @type {HTMLElement | null} */ (this.querySelector(".reaction-choices button"))?.focus();
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    this.#isOpen = isOpen;
    this.update();
  }

  /** @param {Reaction} heard */
  #show(heard) {
    const { device, reaction } = heard;
    if (!this.#areOn || !REACTIONS.includes(reaction)) return;
    const others = this.#shown.filter((other) => other.device !== device);
    this.#shown = [heard, ...others].slice(0, MOST_SHOWN);
    this.update();
    setTimeout(() => {
      this.#shown = this.#shown.filter((other) => other !== heard);
      this.update();
    }, SHOWN_MS);
    const { view } = this.table;
    if (device === view.device || performance.now() - this.#spokenAt < BETWEEN_SPOKEN_MS) return;
    this.#spokenAt = performance.now();
    announce(`${deviceName(view, device)}: ${reactionName(reaction)}`);
  }
}
customElements.define("table-reactions", Reactions);
