import { html } from "lit-html";
import { levels } from "../games.js";
import { personName, seatName, withNames } from "../names.js";
import { recall, remember } from "../preferences.js";
import { lastGameButtons } from "../review/last-game.js";
import { TableElement } from "../table/table-element.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { button, choice, toggle } from "../ui/controls.js";
import { tone } from "../ui/sound.js";
import { GameChoice } from "./game-choice.js";
import { Invitation } from "./invitation.js";
import { everyone, fewNames, queue } from "./people.js";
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

  /** Those who wait get their seats at the start. */
  get #seated() {
    return this.table.view.seats.length + queue(this.table.view).length;
  }

  get #isFull() {
    return this.table.freeSeats <= queue(this.table.view).length;
  }

  get #offersSeat() {
    return !this.#isFull && !this.#isTv && this.table.maySit;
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
      tone({ pitch: 392 * 1.125 ** (number % 8), length: 0.25 });
    }
  }

  template() {
    const lastGame = lastGameButtons(this.table, "quiet small");
    const seats = html`<section class="stack lobby-seats">
      <h2>${t("Players")}</h2>
      ${seatList(this.table, { onFree: () => nameField()?.focus() })}
      ${this.#people()}
      ${this.#form.template(this.#isTv || !this.table.maySit)}
      ${this.#bots()}
      <div class="lobby-starter">${this.#starterChoice()}</div>
      ${lastGame && html`<div class="actions">${lastGame}</div>`}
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

  /** Who waits, and the way to teams. */
  #people() {
    const { table } = this;
    const { waiting = [] } = table.view.table;
    const players = async () => (await import("./seat-dialog.js")).openSeats(table);
    const look = /** @type {const} */ ({ class: "quiet small", sign: "people" });
    const mayDeal = table.hasControls && everyone(table.view).length > 2 && !this.#lacksSeats;
    return html`<div class="actions">
      ${waiting.length ? button(t("Waiting: {names}", { names: fewNames(waiting) }), players, { class: "quiet small" }) : null}
      ${mayDeal ? button(this.#couldSitAlone ? t("A seat for each") : t("Deal into teams"), () => this.#deal(), look) : null}
    </div>`;
  }

  async #deal() {
    (await import("./teams-dialog.js")).openTeams(this.table);
  }

  get #lacksSeats() {
    return this.table.view.seats.length > this.table.facts.seats[1];
  }

  /** Whether there are teams, though the game has a seat for everyone. */
  get #couldSitAlone() {
    const { view, facts } = this.table;
    const players = everyone(view).length + view.seats.filter(({ bot }) => bot).length;
    return view.seats.some(({ members }) => members) && players <= facts.seats[1];
  }

  /** The host's way to add a bot, or why no seat can be had. */
  #bots() {
    const { maySit, isHost } = this.table;
    const note = (/** @type {string} */ text) => html`<p class="note">${text}</p>`;
    if (this.#isFull && maySit) return null;
    if (!isHost) return maySit ? null : note(t("The host has locked this table."));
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

  /**
   * Whether starting seats someone on this device: whoever's name stands in the field, or else the
   * host, since nobody means to watch bots, or to leave one guest alone.
   */
  get #seatsSomeone() {
    const { view, held } = this.table;
    const lacksPlayers = this.#seated < this.#fewest || !everyone(view).length;
    return this.#offersSeat && (!!this.#form.name || (lacksPlayers && !held.length));
  }

  /** What starting will mean for this device. */
  #startNote() {
    const { held, isHost } = this.table;
    const { name } = this.#form;
    const hasPart = held.length > 0 || this.table.waiting.length > 0 || this.#isTv;
    if (!isHost) {
      if (hasPart) return t("The host starts the game.");
      return this.#offersSeat ? t("You have no seat yet. Sit down to play.") : "";
    }
    if (this.#seatsSomeone) return name && t("{name} plays too.", { name: personName(name) });
    return hasPart ? "" : t("This screen has no seat, and will only show the game.");
  }

  #start() {
    const { isHost } = this.table;
    if (isHost && this.#lacksSeats) {
      const values = { n: this.table.facts.seats[1] };
      return html`<p>${t("This game has {n} seats.", values)}</p>
        ${button(t("Deal into teams"), () => this.#deal(), { class: "primary large", sign: "people" })}`;
    }
    const needsBots = this.#seated + Number(this.#seatsSomeone) < this.#fewest;
    const plain = this.#seatsSomeone ? t("Sit down and start") : t("Start the game");
    const note = this.#startNote();
    const look = /** @type {const} */ ({ class: "primary large", sign: "play" });
    return html`${note ? html`<p>${withNames(note)}</p>` : null}
      ${isHost ? button(needsBots ? t("Play against bots") : plain, () => this.#begin(), look) : null}`;
  }

  async #begin() {
    const { table } = this;
    if (this.#seatsSomeone && !(await this.#form.sit())) return;
    const seated = this.#seated;
    const wanted = Math.min(Math.max(QUICK_SEATS, this.#fewest), table.facts.seats[1]);
    for (let bots = seated < this.#fewest ? wanted - seated : 0; bots > 0; bots--) {
      if (!(await this.#addBot())) return;
    }
    const starter = table.view.seats.findIndex(({ id }) => id === this.#starter);
    await table.send({ type: "start", ...(starter < 0 ? {} : { starter }) });
  }
}
customElements.define("table-lobby", Lobby);
