import { errorText } from "../errors.js";
import { useGame } from "../games.js";
import { lazily } from "../lazily.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { dismissHint } from "../ui/hints.js";
import { icon } from "../ui/icons.js";
import { Follower, live } from "../ui/live-part.js";
import { element } from "../ui/render.js";

/** One game's board, shown one view at a time, with the pause and the winner on top. */
export class Stage extends Follower {
  /** @type {import("../contract.js").Board | undefined} */
  #board;
  /** @type {import("../net/table.js").View | undefined} */
  #shown;
  #busy = false;
  #ended = false;
  #frame = h("div", { class: "board-frame" });
  #number = this.table.view.game_number;

  /** Where the focus was on the board before a pause. @type {HTMLElement | undefined} */
  #focused;

  connectedCallback() {
    const { table } = this;
    const shows = () => [table.view.table.paused, table.held.length];
    this.append(
      this.#frame,
      live(table, shows, (view) => view.table.paused && this.#pause()),
    );
    this.#frame.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement) this.#focused = target;
    });
    super.connectedCallback();
  }

  #pause() {
    const { table } = this;
    const resume = element(
      button(t("Play on"), () => table.send({ type: "resume" }), {
        class: "primary large",
        sign: "play",
      }),
    );
    queueMicrotask(() => resume.focus());
    announce(t("The game is paused"));
    dismissHint();
    const mayResume = table.isHost || table.held.length > 0;
    const card = [icon("pause"), h("h2", null, t("The game is paused")), mayResume && resume];
    return h("div", { class: "veil centred" }, h("div", { class: "panel card" }, card));
  }

  async update() {
    const wasCovered = this.#frame.inert;
    this.#frame.inert = this.table.view.table.paused || !!this.querySelector(".winner");
    if (wasCovered && !this.#frame.inert) queueMicrotask(() => this.#focused?.focus());
    if (this.#busy || !this.table.online) return;
    this.#busy = true;
    try {
      await this.#catchUp();
    } catch (error) {
      if (!this.#board) redraw(this.#frame, h("p", { class: "panel" }, errorText(error)));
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
      this.#frame.replaceChildren(this.#board);
    }
    while (this.#isBehind) {
      const { view } = table;
      this.#shown = view;
      await this.#board.show(view).catch(reportError);
      table.seen(view.turn);
      if (view.result && !this.#ended && table.view.result) await this.#celebrate();
    }
  }

  async #celebrate() {
    const { celebrate } = await lazily(import("./winner.js"));
    await celebrate(this.table, this, this.#frame);
    this.#ended = true;
  }
}
customElements.define("game-stage", Stage);
