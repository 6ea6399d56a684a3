import { html } from "lit-html";
import { deviceSubject, personName, withNames } from "../names.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { queue } from "./people.js";

/** How many sit at a table that bots fill up in one tap. */
const QUICK_SEATS = 3;

/** @param {import("../net/table.js").Table} table */
export async function dealTeams(table) {
  (await import("./teams-dialog.js")).openTeams(table);
}

/** The one button that gets a game going, and what it will mean for this device. */
export class StartBar {
  /**
   * @param {import("../net/table.js").Table} table
   * @param {import("./sit-form.js").SitForm} form @param {import("./choices.js").Choices} choices
   */
  constructor(table, form, choices) {
    this.table = table;
    this.form = form;
    this.choices = choices;
  }

  /** Those who wait get their seats at the start. */
  get #seated() {
    return this.table.view.seats.length + queue(this.table.view).length;
  }

  /**
   * Whether starting seats someone on this device: whoever's name stands in the field, or else the
   * host, since nobody means to watch bots, or to leave one guest alone.
   */
  get #seatsSomeone() {
    const { view, facts, may, people } = this.table;
    const hasRoom = this.#seated < facts.seats[1] && !view.table.full;
    if (!may("sit") || !hasRoom || view.tv) return false;
    const lacksPlayers = this.#seated < facts.seats[0] || !view.people.length;
    return !!this.form.name || (lacksPlayers && !people.length);
  }

  #note() {
    const { view, may, people } = this.table;
    const { controls } = view.table;
    const { name } = this.form;
    const hasPart = people.length > 0 || view.tv;
    if (view.table.used_up) return "";
    if (!may("start")) {
      if (!hasPart && !may("sit")) return t("The host has locked this table.");
      if (!hasPart && view.table.full)
        return t("A table has room for {n} people.", { n: view.people.length });
      if (!hasPart) return t("You have no seat yet.");
      if (controls === undefined) return t("The host starts the game.");
      return t("{name} starts the game.", { name: deviceSubject(view, controls) });
    }
    if (this.#seatsSomeone) return name && t("{name} plays too.", { name: personName(name) });
    return hasPart ? "" : t("This screen has no seat, and will only show the game.");
  }

  template() {
    const { table } = this;
    const [fewest, most] = table.facts.seats;
    if (table.may("deal-teams") && table.view.seats.length > most) {
      return html`<p>${t("This game has {n} seats.", { n: most })}</p>
        ${button(t("Deal into teams"), () => dealTeams(table), { class: "primary large", icon: "people" })}`;
    }
    const needsBots = this.#seated + Number(this.#seatsSomeone) < fewest;
    const plain = this.#seatsSomeone ? t("Sit down and start") : t("Start the game");
    const note = this.#note();
    const look = /** @type {const} */ ({ class: "primary large", icon: "play" });
    return html`${note ? html`<p>${withNames(note)}</p>` : null}
      ${table.may("start") ? button(needsBots ? t("Play against bots") : plain, () => this.#begin(), look) : null}`;
  }

  async #begin() {
    const { table, choices } = this;
    if (this.#seatsSomeone && !(await this.form.sit())) return;
    const [fewest, most] = table.facts.seats;
    const wanted = Math.min(Math.max(QUICK_SEATS, fewest), most);
    for (let bots = this.#seated < fewest ? wanted - this.#seated : 0; bots > 0; bots--) {
      if (!(await table.send({ type: "add-bot", level: choices.level }))) return;
    }
    const starter = table.view.seats.findIndex(({ id }) => id === choices.starter);
    await table.send({ type: "start", ...(starter < 0 ? {} : { starter }) });
  }
}
