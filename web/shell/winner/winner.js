import { html } from "lit-html";
import { ladderNote } from "../front/climb.js";
import { useGame } from "../loading.js";
import { withNames } from "../names.js";
import { headline, ranking } from "../review/result.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { cheer } from "../ui/confetti.js";
import { button } from "../ui/controls.js";
import { dismissHint } from "../ui/hints.js";
import { openSheet } from "../ui/sheet.js";
import { loadAwards } from "./awards.js";
import { matchCrown, matchHeadline, matchState, matchWinners } from "./match.js";
import { foremost, standings } from "./standings.js";
import { waysOn } from "./ways-on.js";
import "./winner.css";

/** @import {GamePage, Result} from "../contract.js" @import {Table} from "../net/table.js" */

const STRAY_TAP_MS = 700;

/** The ceremony, laid over the board, which can be looked at again. */
export class Winner {
  coversBoard = true;
  /** A tap that was meant for the board must not start the next game. */
  #isArriving = true;
  #area;
  #page;
  #trophy;
  #honours;
  /** @type {Awaited<ReturnType<typeof loadAwards>>} */
  #awards = { bySeat: new Map() };

  /**
   * @param {Table} table @param {HTMLElement} area draws the `template`
   * @param {GamePage} page @param {unknown} trophy @param {unknown} honours
   */
  constructor(table, area, page, trophy, honours) {
    this.table = table;
    this.#area = area;
    this.#page = page;
    this.#trophy = trophy;
    this.#honours = honours;
  }

  template() {
    const { table } = this;
    const { view } = table;
    const { result } = view;
    if (!result) return null;
    if (!this.coversBoard) {
      const back = () => this.cover(true);
      return html`<div class="notice result-bar">
        ${button(t("Back to the result"), back, { class: "primary", icon: "crown" })}
      </div>`;
    }
    const endsMatch = matchWinners(view).length > 0;
    const notes = [
      matchState(view),
      ladderNote(view),
      this.#page.tieBreak?.(view.game) ?? "",
    ].filter(Boolean);
    const shown = foremost(table, result);
    const moreWinners = result.winners.filter((seat) => !shown.includes(seat)).length;
    const showAll = () => openSheet(t("All places"), this.#standings(result, ranking(result)));
    return html`<div class="overlay winner ${this.#isArriving ? "arriving" : ""} ${endsMatch ? "ends-match" : ""}">
      <div class="ceremony" tabindex="0" role="group" aria-labelledby="winner-headline">
        <div class="podium">
          <div class="trophy" aria-hidden="true">${endsMatch ? matchCrown() : this.#trophy}</div>
          <h2 id="winner-headline" tabindex="-1">${withNames(endsMatch ? matchHeadline(view) : headline(view, result))}</h2>
          ${notes.map((note) => html`<p class="podium-note">${withNames(note)}</p>`)}
          ${this.#honours}${this.#awards.ofCard}
        </div>
        ${this.#standings(result, shown)}
        ${shown.length < view.seats.length ? button(moreWinners ? t("and {n} more", { n: moreWinners }) : t("All places"), showAll, { class: "quiet small", icon: "people" }) : null}
      </div>
      ${waysOn(table, () => this.cover(false))}
    </div>`;
  }

  /** @param {Result} result @param {number[]} seats */
  #standings(result, seats) {
    return standings(this.table, result, seats, this.#page.score, this.#awards.bySeat);
  }

  celebrate() {
    dismissHint();
    const title = this.cover(true);
    if (!title) return;
    if (document.activeElement !== title) announce(title.textContent);
    const screen = /** @type {HTMLElement} */ (title.closest(".winner"));
    cheer(screen, matchWinners(this.table.view).length > 0);
    setTimeout(() => {
      this.#isArriving = false;
      this.table.changed();
    }, STRAY_TAP_MS);
    this.#handOutAwards();
  }

  async #handOutAwards() {
    const loading = loadAwards(this.table, this.#page, () => this.#area.isConnected);
    // The screen is whole without them.
    this.#awards = await loading.catch(() => this.#awards);
    this.table.changed();
  }

  /** @param {boolean} covers @returns what should now have the focus */
  cover(covers) {
    this.coversBoard = covers;
    this.table.changed();
    /** @type {HTMLElement | null} */
    const first = this.#area.querySelector(".podium h2, .result-bar button");
    first?.focus({ preventScroll: true });
    return first;
  }
}

/** @param {Table} table @param {HTMLElement} area */
export async function loadWinner(table, area) {
  const { page } = await useGame(table.view.table.game);
  return new Winner(table, area, page, await page.trophy(), await page.honours?.(table.view));
}
