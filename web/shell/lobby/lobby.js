import { html } from "lit-html";
import { levels } from "../games.js";
import { seatName, withNames } from "../names.js";
import { recall, remember } from "../preferences.js";
import { TableElement } from "../table/table-element.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { button, choice, toggle } from "../ui/controls.js";
import { tone } from "../ui/sound.js";
import { GameChoice } from "./game-choice.js";
import { Invitation } from "./invitation.js";
import { levelName, seatList } from "./seats.js";
import { nameField, SitForm } from "./sit-form.js";

/** How many sit at a table that bots fill up in one tap. */
const QUICK_SEATS = 3;

export class Lobby extends TableElement {
  #form = new SitForm(this.table);
  #invitation = new Invitation(this.table);
  #game = new GameChoice(this.table);
  #level = recall("level", "normal");
  /** The id of the seat that starts; empty for lots. */
  #starter = "";
  #known = this.table.view.seats.map(({ id }) => id);
  /** A guest has already found the table, and wants a seat first. A new host moves nothing. */
  #invitesFirst = this.table.isHost;

  get #isTv() {
    return recall("tv", "") === this.table.code && !this.table.held.length;
  }

  get #fewest() {
    return this.table.facts.seats[0];
  }

  get #isFull() {
    return !this.table.freeSeats;
  }

  get #offersSeat() {
    const { view, isHost } = this.table;
    return !this.#isFull && !this.#isTv && (isHost || !view.table.locked);
  }

  update() {
    const { view } = this.table;
    if (!view.seats.some(({ id }) => id === this.#starter)) this.#starter = "";
    this.#game.update();
    this.classList.toggle("tv", this.#isTv);
    super.update();
    for (const [number, { id }] of view.seats.entries()) {
      if (this.#known.includes(id)) continue;
      this.#known.push(id);
      announce(t("{name} sits down.", { name: seatName(view, number) }));
      tone({ pitch: 392 * 1.125 ** number, length: 0.25 });
    }
  }

  template() {
    const seats = html`<section class="stack lobby-seats">
      <h2>${t("Players")}</h2>
      ${seatList(this.table, () => nameField()?.focus())}
      ${this.#form.template(!this.#offersSeat)}
      ${this.#bots()}
      <div class="lobby-starter">${this.#starterChoice()}</div>
    </section>`;
    const invite = html`<section class="panel stack lobby-invite">
      <h2>${t("Invite the others")}</h2>
      ${this.#invitation}
    </section>`;
    const game = html`<section class="panel stack lobby-game">${this.#game.template()}</section>`;
    return html`<div class="lobby-parts">
        ${this.#invitesFirst ? [invite, seats, game] : [seats, game, invite]}
        <div class="lobby-switches">${this.#switches()}</div>
      </div>
      <div class="start-bar">${this.#start()}</div>`;
  }

  /** The host's way to add a bot, or why no seat can be had. */
  #bots() {
    const { view, held, isHost } = this.table;
    const note = (/** @type {string} */ text) => html`<p class="note">${text}</p>`;
    if (this.#isFull)
      return held.length ? null : note(t("The table is full. You can still watch."));
    if (!isHost) return view.table.locked ? note(t("The host has locked this table.")) : null;
    const option = (/** @type {string} */ value) =>
      html`<option value=${value} ?selected=${value === this.#level}>${levelName(value)}</option>`;
    const pick = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#level = target.value;
      remember("level", target.value);
    };
    return html`<div class="field-row">
      <label><span>${t("The bot's level")}</span><select @change=${pick}>${levels.map(option)}</select></label>
      ${button(t("Add a bot"), () => this.#addBot(), { sign: "bot" })}
    </div>`;
  }

  #addBot() {
    return this.table.send({ type: "add-bot", level: this.#level });
  }

  #switches() {
    const { view, held, isHost, send } = this.table;
    const lock = (/** @type {boolean} */ locked) => send({ type: "lock", locked });
    return [
      held.length
        ? null
        : toggle(t("Use this screen as the TV"), this.#isTv, (on) => this.#beTv(on)),
      isHost ? toggle(t("Lock the table"), view.table.locked, lock) : null,
    ];
  }

  /** @param {boolean} on */
  #beTv(on) {
    remember("tv", on ? this.table.code : "");
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.table.changed();
  }

  #starterChoice() {
    const { view, isHost } = this.table;
    const asked = this.#game.page?.starterQuestion?.();
    if (view.seats.length < 2 || !asked) return null;
    const question = html`<p>${asked}</p>`;
    if (!isHost) return html`<h3>${t("Who starts?")}</h3>${question}`;
    /** @type {[string, unknown][]} */
    const names = view.seats.map(({ id }, number) => [id, withNames(seatName(view, number))]);
    const pick = (/** @type {string} */ id) => {
      this.#starter = id;
    };
    return choice(
      t("Who starts?"),
      [["", t("Draw lots")], ...names],
      this.#starter,
      pick,
      question,
    );
  }

  /** Whether starting seats the host: nobody means to watch bots, or to leave one guest alone. */
  get #seatsHost() {
    const { view, held } = this.table;
    const lacksPlayers = view.seats.length < this.#fewest || view.seats.every(({ bot }) => bot);
    return lacksPlayers && !held.length && !this.#isTv && !this.#isFull;
  }

  #start() {
    const { view, held, isHost } = this.table;
    const hasPart = held.length > 0 || this.#isTv;
    if (!isHost) return hasPart ? html`<p>${t("The host starts the game.")}</p>` : null;
    const needsBots = view.seats.length + Number(this.#seatsHost) < this.#fewest;
    const plain = this.#seatsHost ? t("Sit down and start") : t("Start the game");
    const warning = html`<p>${t("This screen has no seat, and will only show the game.")}</p>`;
    return [
      hasPart || this.#seatsHost ? null : warning,
      button(needsBots ? t("Play against bots") : plain, () => this.#begin(), {
        class: "primary large",
        sign: "play",
      }),
    ];
  }

  async #begin() {
    const { table } = this;
    const forgotToSit = this.#form.isTyped && this.#offersSeat;
    if ((this.#seatsHost || forgotToSit) && !(await this.#form.sit())) return;
    const seated = table.view.seats.length;
    const wanted = Math.min(Math.max(QUICK_SEATS, this.#fewest), table.facts.seats[1]);
    for (let bots = seated < this.#fewest ? wanted - seated : 0; bots > 0; bots--) {
      if (!(await this.#addBot())) return;
    }
    const starter = table.view.seats.findIndex(({ id }) => id === this.#starter);
    await table.send({ type: "start", ...(starter < 0 ? {} : { starter }) });
  }
}
customElements.define("table-lobby", Lobby);
