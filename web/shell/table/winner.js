import { html } from "lit-html";
import { games, useGame } from "../games.js";
import { crowns } from "../lobby/seats.js";
import { withNames } from "../names.js";
import { headline, ranking } from "../review/result.js";
import { reviewTable, saveRecord } from "../review/review.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { cheer } from "../ui/confetti.js";
import { button } from "../ui/controls.js";
import { dismissHint } from "../ui/hints.js";
import { seatTag } from "../ui/seat-tag.js";
import "./winner.css";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("../contract.js").Result} Result */

const STRAY_TAP_MS = 700;

/** @param {Table} table @param {Result} result @param {(points: number) => string} score */
function standings({ view }, result, score) {
  const { winners, scores } = result;
  const row = (/** @type {number} */ seat) => html`<tr class=${winners.includes(seat) ? "won" : ""}>
    <th scope="row">${seatTag(view, seat)}</th>
    <td>${score(scores[seat])}</td>
    <td>${view.seats[seat].wins ? crowns(view.seats[seat].wins) : 0}</td>
  </tr>`;
  const heads = [t("Player"), t("This game"), t("Tonight")];
  return html`<table class="standings">
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${ranking(result).map(row)}</tbody>
  </table>`;
}

/** @param {Table} table */
function nextGame(table) {
  const { view, isHost } = table;
  const start = (/** @type {string} */ game) => () => table.send({ type: "start", game });
  if (isHost) {
    const others = [...games].filter(([name]) => name !== view.table.game);
    return [
      button(t("Rematch"), start(view.table.game), { class: "primary large", sign: "again" }),
      ...others.map(([name, { page }]) =>
        button(t("Play {game}", { game: page.title }), start(name), { class: "large" }),
      ),
    ];
  }
  return html`<p class="note">${t("The host picks the next game.")}</p>`;
}

/** The result, laid over the board, which can be looked at again. */
export class Winner {
  coversBoard = true;
  /** A tap that was meant for the board must not start the next game. */
  #isArriving = true;
  #area;
  #page;
  #trophy;
  #honours;

  /**
   * @param {Table} table @param {HTMLElement} area draws the `template`
   * @param {import("../contract.js").GamePage} page @param {unknown} trophy @param {unknown} honours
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
    const { result } = table.view;
    if (!result) return null;
    if (!this.coversBoard) {
      const back = () => this.cover(true);
      return html`<div class="notice result-bar">
        ${button(t("Back to the result"), back, { class: "primary", sign: "crown" })}
      </div>`;
    }
    const tieBreak = this.#page.tieBreak?.(table.view.game);
    return html`<div class="overlay winner ${this.#isArriving ? "arriving" : ""}">
      <div class="podium">
        <div class="trophy" aria-hidden="true">${this.#trophy}</div>
        <h2 tabindex="-1">${withNames(headline(table.view, result))}</h2>
        ${this.#honours}
      </div>
      <div class="panel stack">
        ${standings(table, result, this.#page.score)}
        ${tieBreak ? html`<p class="note">${tieBreak}</p>` : null}
        <div class="actions next-game">${nextGame(table)}</div>
        <div class="actions">${this.#lesserActions()}</div>
      </div>
    </div>`;
  }

  #lesserActions() {
    const { table } = this;
    const small = { class: "quiet small" };
    const toLobby = () => table.send({ type: "end-game" });
    return [
      this.#page.review &&
        button(t("Review"), () => reviewTable(table), { ...small, sign: "review" }),
      button(t("Save the game"), () => saveRecord(table), { ...small, sign: "save" }),
      button(t("See the board"), () => this.cover(false), { ...small, sign: "eye" }),
      table.isHost ? button(t("Back to the lobby"), toLobby, { ...small, sign: "people" }) : null,
    ];
  }

  celebrate() {
    dismissHint();
    const title = this.cover(true);
    if (!title) return;
    if (document.activeElement !== title) announce(title.textContent);
    cheer(/** @type {HTMLElement} */ (title.closest(".winner")));
    setTimeout(() => {
      this.#isArriving = false;
      this.table.changed();
    }, STRAY_TAP_MS);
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
