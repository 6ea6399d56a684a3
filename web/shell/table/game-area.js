import { html } from "lit-html";
import { errorText } from "../errors.js";
import { lazily } from "../lazily.js";
import { useGame } from "../loading.js";
import { closeOnBack } from "../navigation.js";
import { whenBack } from "../net/when-back.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { dismissHint } from "../ui/hints.js";
import { icon } from "../ui/icons.js";
import { TableElement } from "../ui/table-element.js";

/** A board that is further behind skips the oldest. */
const MOST_KEPT = 12;

/** One game's board, shown one view at a time, with the pause and the winner on top. */
export class GameArea extends TableElement {
  /** @type {import("../contract.js").Board | undefined} */
  #board;
  /** @type {import("../contract.js").View | undefined} */
  #shown;
  /** Views that the board must show, and has not come to. @type {import("../contract.js").View[]} */
  #kept = [];
  #newest = this.table.view;
  /** @type {import("../winner/winner.js").Winner | undefined} */
  #winner;
  /** Where the focus was on the board before a pause. @type {HTMLElement | undefined} */
  #focused;
  /** Why there is no board. */
  #problem = "";
  /** Set while the board is looked at behind the result. @type {(() => void) | undefined} */
  #releaseBack;
  #showsKept = false;
  #busy = false;
  #wasPaused = false;
  #number = this.table.view.game_number;

  template() {
    const { paused } = this.table.view.table;
    const keepFocus = (/** @type {{target: HTMLElement}} */ { target }) => {
      this.#focused = target;
    };
    return html`
      <div class="board-frame" ?inert=${paused || this.#winner?.coversBoard} @focusin=${keepFocus}>
        ${this.#board ?? (this.#problem && html`<p class="panel">${this.#problem}</p>`)}
      </div>
      ${this.#isRoundsBehind ? this.#catchUpButton() : null}
      ${paused ? this.#pause() : null}
      ${this.#winner?.template()}`;
  }

  /** Whether the board is still at one reveal while the next is waiting. */
  get #isRoundsBehind() {
    return this.#kept.length > 0 && this.#showsKept;
  }

  #catchUpButton() {
    const skip = () => {
      this.#kept = [];
      this.#board?.skip?.();
      this.table.changed();
    };
    return html`<div class="catch-up">${button(t("Catch up with the others"), skip, { icon: "play" })}</div>`;
  }

  #pause() {
    const { table } = this;
    const resume = () => table.send({ type: "resume" });
    const look = /** @type {const} */ ({ class: "primary large", icon: "play" });
    return html`<div class="overlay centred">
      <div class="panel card">
        ${icon("pause")}
        <h2>${t("The game is paused")}</h2>
        ${table.may("resume") ? button(t("Play on"), resume, look) : null}
      </div>
    </div>`;
  }

  update() {
    this.#keep();
    super.update();
    const { paused } = this.table.view.table;
    if (paused && !this.#wasPaused) {
      /** @type {HTMLElement | null} */ (this.querySelector(".overlay button"))?.focus();
      announce(t("The game is paused"));
      dismissHint();
    }
    if (!paused && this.#wasPaused) this.#focused?.focus();
    this.#wasPaused = paused;
    this.#leadBackToResult();
    this.#follow();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#leadBackToResult();
  }

  #leadBackToResult() {
    const winner = this.#winner;
    if (winner && !winner.coversBoard && this.isConnected) {
      this.#releaseBack ??= closeOnBack(() => winner.cover(true));
    } else {
      this.#releaseBack?.();
      this.#releaseBack = undefined;
    }
  }

  #keep() {
    const [view, before] = [this.table.view, this.#newest];
    if (view === before || !this.#isBehind) return;
    this.#newest = view;
    if (this.#board?.mustShow?.(view, before)) this.#kept = [...this.#kept, view].slice(-MOST_KEPT);
  }

  async #follow() {
    if (this.#busy || !this.table.online) return;
    this.#busy = true;
    try {
      await this.#catchUp();
    } catch (error) {
      this.#problem = errorText(error);
      whenBack(
        error,
        () => this.isConnected,
        () => this.#follow(),
      );
      this.table.changed();
    }
    this.#busy = false;
  }

  get #isBehind() {
    const { view } = this.table;
    const isThisGame = this.isConnected && !!view.game && view.game_number === this.#number;
    return isThisGame && view !== this.#shown;
  }

  async #catchUp() {
    const { table } = this;
    if (!this.#board) {
      const { page } = await useGame(table.view.table.game);
      this.#board = await lazily(page.board(table));
      table.changed();
    }
    while (this.#isBehind) {
      this.#showsKept = this.#kept.length > 0;
      const view = this.#kept.shift() ?? table.view;
      this.#shown = view;
      super.update();
      const offered = view === table.view ? view : { ...view, moves: [] };
      await this.#board.show(offered).catch(reportError);
      table.seen(view.turn);
    }
    if (this.#shown?.result && table.view.result && !this.#winner) {
      await this.#celebrate();
      await this.#catchUp();
    }
  }

  async #celebrate() {
    const { loadWinner } = await lazily(import("../winner/winner.js"));
    this.#winner = await loadWinner(this.table, this);
    // Seats may change after a game, which takes the table to its lobby.
    if (this.isConnected) this.#winner.celebrate();
  }
}
customElements.define("game-area", GameArea);
