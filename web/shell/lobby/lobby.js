import { html } from "lit-html";
import { backendCan, gameNamed } from "../games.js";
import { deviceSubject, subjectName } from "../names.js";
import { relaying } from "../net/backend.js";
import { t, tn } from "../texts.js";
import { announce } from "../ui/announce.js";
import { attempt, button, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { tone } from "../ui/sound.js";
import { TableElement } from "../ui/table-element.js";
import { tiles } from "../ui/tiles.js";
import { Choices } from "./choices.js";
import { Invitation } from "./invitation.js";
import { fewPeople, hasFreeSeat, seatedDevices, unseated } from "./people.js";
import { arrangement, seatList } from "./seats.js";
import { nameField, SitForm } from "./sit-form.js";
import { dealTeams, StartBar } from "./start-bar.js";
import { tvSwitch } from "./tv.js";

/** Such a screen has room for the QR code beside the table. lobby.css and sideways.css have the same sizes. */
const WIDE = matchMedia("(min-width: 44rem) and (min-height: 30rem)");

/** @type {import("./seats.js").OpenSeat} */
const openSeat = async (table, id) => (await import("./seat-dialog.js")).openSeat(table, id);

/** One screen: the table with its people, the way in, the choices, and the start. */
export class Lobby extends TableElement {
  #form = new SitForm(this.table);
  #choices = new Choices(this.table);
  #startBar = new StartBar(this.table, this.#form, this.#choices);
  #invitation = new Invitation(this.table);
  #known = this.table.view.seats.map(({ id }) => id);
  #redraw = () => this.update();
  #openInvitation;

  /** @param {import("../net/table.js").Table} table @param {() => unknown} openInvitation */
  constructor(table, openInvitation) {
    super(table);
    this.#openInvitation = openInvitation;
  }

  connectedCallback() {
    super.connectedCallback();
    WIDE.addEventListener("change", this.#redraw);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    WIDE.removeEventListener("change", this.#redraw);
  }

  update() {
    const { view } = this.table;
    this.#choices.update();
    super.update();
    const fresh = [...view.seats.keys()].filter((n) => !this.#known.includes(view.seats[n].id));
    this.#known = view.seats.map(({ id }) => id);
    if (!fresh.length) return;
    announce(fresh.map((n) => t("{name} sits down.", { name: subjectName(view, n) })).join(" "));
    tone({ pitch: 392 * 1.125 ** (fresh[0] % 8), length: 0.25 });
  }

  template() {
    const { table } = this;
    const free = { onFree: () => nameField()?.focus(), next: this.#botPlace() };
    const arranged = arrangement(table);
    return html`${WIDE.matches && backendCan("invite") ? this.#invite() : null}
      <section class="lobby-seats ${arranged}">
        <h2 class="visually-hidden">${t("Players")}</h2>
        <div class="felt">${seatList(table, openSeat, free)}${arranged === "ring" ? this.#middle() : null}</div>
        <div class="lobby-people">
          ${this.#form.template()}
          <div class="actions">${this.#people()}</div>
        </div>
      </section>
      ${this.#choices.template()}
      <div class="start-bar">${this.#startBar.template()}</div>`;
  }

  #invite() {
    const { table } = this;
    const lock = (/** @type {boolean} */ locked) => table.send({ type: "lock", locked });
    return html`<section class="panel lobby-invite">
      <h2>${t("Invite the others")}</h2>
      ${this.#invitation}
      <div class="lobby-switches">
        ${tvSwitch(table)}
        ${table.may("lock") ? toggle(t("Lock the table"), table.view.table.locked, lock) : null}
      </div>
    </section>`;
  }

  /** What lies on the table: the game's box, or where the QR code has no room, the way to it. */
  #middle() {
    const { table } = this;
    const { game, code } = table.view.table;
    if (WIDE.matches || !backendCan("invite")) {
      return html`<div class="middle cover" aria-hidden="true">${gameNamed(game).page.cover()}</div>`;
    }
    // A code that is too long for the table is one tap away.
    const sign = relaying ? icon("phone") : tiles(code);
    return html`<button class="middle" aria-haspopup="dialog" @click=${attempt(this.#openInvitation)}>
      <span aria-hidden="true">${sign}</span><span>${t("Invite the others")}</span>
    </button>`;
  }

  #botPlace() {
    const { may, send } = this.table;
    if (!may("add-bot") || !hasFreeSeat(this.table)) return null;
    const add = () => send({ type: "add-bot", level: this.#choices.level });
    return html`<button class="place quiet add-bot" @click=${attempt(add)}>
      <span class="token">${icon("bot")}</span><small>${t("Add a bot")}</small>
    </button>`;
  }

  /** How many have come, who waits, who has the controls; the way to teams and to own cards. */
  #people() {
    const { table } = this;
    const { view, facts, may } = table;
    const { controls } = view.table;
    const waiting = unseated(view);
    const small = (/** @type {import("../ui/icons.js").IconName} */ name) => ({
      class: "quiet small",
      icon: name,
    });
    const players = async () => (await import("./seat-dialog.js")).openSeats(table);
    const move = async () => (await import("./choice-dialog.js")).openControls(table);
    const people = view.people.length;
    const bots = view.seats.filter(({ bot }) => bot).length;
    const fitAlone = view.seats.some(({ members }) => members) && people + bots <= facts.seats[1];
    // With too many seats, the start bar offers it.
    const mayDeal =
      may("deal-teams") && (people > 3 || fitAlone) && view.seats.length <= facts.seats[1];
    const mayMove =
      may("give-controls") &&
      (controls !== undefined || (view.tv && seatedDevices(view).length > 0));
    const clear = () => table.send({ type: "clear-absent" });
    const holder =
      controls === undefined
        ? t("Give a phone the controls")
        : t("{name} has the controls", { name: deviceSubject(view, controls) });
    const count = arrangement(table) === "ring" ? "" : tn("{n} person", "{n} people", people);
    const { openOwnCards } = gameNamed(view.table.game).page;
    const cards = view.own_cards
      ? tn("{n} own card", "{n} own cards", view.own_cards)
      : t("Paint a card");
    return html`${count && people ? html`<b class="head-count">${count}</b>` : null}
      ${waiting.length ? button(t("Waiting: {names}", { names: fewPeople(waiting) }), players, small("plus")) : null}
      ${may("clear-absent") && view.away.length ? button(t("Remove those who are gone"), clear, small("bin")) : null}
      ${mayDeal ? button(fitAlone ? t("A seat for each") : t("Deal into teams"), () => dealTeams(table), small("people")) : null}
      ${mayMove ? button(holder, move, small("phone")) : null}
      ${openOwnCards ? button(cards, () => openOwnCards(table), small("edit")) : null}`;
  }
}
customElements.define("table-lobby", Lobby);
