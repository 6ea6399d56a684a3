import { levels, useGame } from "../games.js";
import { recall, remember } from "../preferences.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { button, choice, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Follower, live } from "../ui/live-part.js";
import { seatName } from "../ui/seat-tag.js";
import { tone } from "../ui/sound.js";
import { gameChoice } from "./game-choice.js";
import { invitation } from "./invitation.js";
import { FEWEST_SEATS, levelName, MOST_SEATS, SitForm, seatList } from "./seats.js";

/** How many sit at a table that bots fill up in one tap. */
const QUICK_SEATS = 3;

export class Lobby extends Follower {
  #form = new SitForm(this.table);
  #level = recall("level", "normal");
  /** The id of the seat that starts; empty for lots. */
  #starter = "";
  /** @type {Promise<void> | undefined} */
  #beginning;
  #known = this.table.view.seats.map(({ id }) => id);

  get #isTv() {
    return recall("tv", "") === this.table.code && !this.table.held.length;
  }

  connectedCallback() {
    const { table } = this;
    const name = () => this.#form.element.querySelector("input")?.focus();
    const seats = h(
      "section",
      { class: "stack lobby-seats" },
      h("h2", null, t("Players")),
      seatList(table, name),
      this.#form.element,
      this.#more(),
      h("div", { class: "lobby-starter" }, this.#starterChoice()),
    );
    const invite = h(
      "section",
      { class: "panel stack lobby-invite" },
      h("h2", null, t("Invite the others")),
      invitation(table),
    );
    const game = h("section", { class: "panel stack lobby-game" }, gameChoice(table));
    // A guest has already found the table, and wants a seat first.
    const parts = table.isHost ? [invite, seats, game] : [seats, game, invite];
    this.append(
      h(
        "div",
        { class: "lobby-parts" },
        parts,
        h("div", { class: "lobby-switches" }, this.#switches()),
      ),
      h("div", { class: "start-bar" }, this.#start()),
    );
    super.connectedCallback();
  }

  update() {
    const { view, isHost } = this.table;
    const isShut = view.seats.length >= MOST_SEATS || (view.table.locked && !isHost);
    this.#form.element.hidden = isShut || this.#isTv;
    this.classList.toggle("tv", this.#isTv);
    for (const [number, { id }] of view.seats.entries()) {
      if (this.#known.includes(id)) continue;
      this.#known.push(id);
      announce(t("{name} sits down.", { name: seatName(view, number) }));
      tone({ pitch: 392 * 1.125 ** number, length: 0.25 });
    }
  }

  #more() {
    const { table } = this;
    const isFull = () => table.view.seats.length >= MOST_SEATS;
    const shows = () => [isFull(), table.view.table.locked, table.held.length > 0];
    return live(table, shows, ({ table: { locked } }) => {
      const note = (/** @type {string} */ text) => h("p", { class: "note" }, text);
      if (isFull()) return !table.held.length && note(t("The table is full. You can still watch."));
      if (!table.isHost) return locked && note(t("The host has locked this table."));
      const option = (/** @type {string} */ value) =>
        h("option", { value, selected: value === this.#level }, levelName(value));
      const select = h("select", { "data-focus": "level" }, levels.map(option));
      select.onchange = () => {
        this.#level = select.value;
        remember("level", select.value);
      };
      const field = h("label", null, h("span", null, t("The bot's level")), select);
      return h(
        "div",
        { class: "field-row" },
        field,
        button(t("Add a bot"), () => this.#addBot(), { sign: "bot" }),
      );
    });
  }

  #addBot() {
    return this.table.send({ type: "add-bot", level: this.#level });
  }

  #switches() {
    const { table } = this;
    const lock = (/** @type {boolean} */ locked) => table.send({ type: "lock", locked });
    const shows = () => [table.view.table.locked, this.#isTv, table.held.length > 0];
    return live(table, shows, (view) => [
      !table.held.length &&
        toggle(t("Use this screen as the TV"), this.#isTv, (on) => this.#beTv(on)),
      table.isHost && toggle(t("Lock the table"), view.table.locked, lock),
    ]);
  }

  /** @param {boolean} on */
  #beTv(on) {
    remember("tv", on ? this.table.code : "");
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.table.dispatchEvent(new Event("change"));
  }

  #starterChoice() {
    const { table } = this;
    /** @type {() => [string, string][]} */
    const names = () =>
      table.view.seats.map(({ id }, number) => [id, seatName(table.view, number)]);
    const shows = () => [names(), table.view.table.game];
    return live(table, shows, ({ seats, table: { game } }) => {
      if (seats.length < FEWEST_SEATS) return null;
      if (!seats.some(({ id }) => id === this.#starter)) this.#starter = "";
      const question = h("p");
      // The game's own panel tells of a failure.
      useGame(game).then(
        ({ page }) => question.append(page.starterQuestion()),
        () => {},
      );
      if (!table.isHost) return [h("h3", null, t("Who starts?")), question];
      const pick = (/** @type {string} */ id) => {
        this.#starter = id;
      };
      const field = choice(
        t("Who starts?"),
        [["", t("Draw lots")], ...names()],
        this.#starter,
        pick,
        question,
      );
      return field;
    });
  }

  /** Whether starting seats the host: nobody means to watch bots, or to leave one guest alone. */
  get #seatsHost() {
    const { view, held } = this.table;
    const lacksPlayers = view.seats.length < FEWEST_SEATS || view.seats.every(({ bot }) => bot);
    return lacksPlayers && !held.length && !this.#isTv && view.seats.length < MOST_SEATS;
  }

  #start() {
    const { table } = this;
    const needsBots = () => table.view.seats.length + Number(this.#seatsHost) < FEWEST_SEATS;
    const shows = () => [needsBots(), this.#seatsHost, table.held.length > 0, this.#isTv];
    return live(table, shows, () => {
      if (!table.isHost) {
        return (
          (table.held.length > 0 || this.#isTv) && h("p", null, t("The host starts the game."))
        );
      }
      const plain = this.#seatsHost ? t("Sit down and start") : t("Start the game");
      const look = { class: "primary large" };
      const onlyWatches = !table.held.length && !this.#seatsHost && !this.#isTv;
      return [
        onlyWatches && h("p", null, t("This screen has no seat, and will only show the game.")),
        button(needsBots() ? t("Play against bots") : plain, () => this.#beginOnce(), {
          ...look,
          sign: "play",
        }),
      ];
    });
  }

  // The button is redrawn as the bots sit down, so its own guard against a second tap is lost.
  #beginOnce() {
    this.#beginning ??= this.#begin().finally(() => {
      this.#beginning = undefined;
    });
    return this.#beginning;
  }

  async #begin() {
    const { table } = this;
    const forgotToSit = this.#form.isTyped && !this.#form.element.hidden;
    if ((this.#seatsHost || forgotToSit) && !(await this.#form.sit())) return;
    const seated = table.view.seats.length;
    for (let bots = seated < FEWEST_SEATS ? QUICK_SEATS - seated : 0; bots > 0; bots--) {
      if (!(await this.#addBot())) return;
    }
    const starter = table.view.seats.findIndex(({ id }) => id === this.#starter);
    await table.send({ type: "start", ...(starter < 0 ? {} : { starter }) });
  }
}
customElements.define("table-lobby", Lobby);
