import { html, nothing, render } from "lit-html";
import { seatName, subjectName, withNames } from "../../shell/names.js";
import { stepper } from "../../shell/review/stepper.js";
import { t } from "../../shell/texts.js";
import { toggle } from "../../shell/ui/controls.js";
import { element } from "../../shell/ui/render.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { OpenRow } from "../coach/open-row.js";
import { imageAddress, uses } from "../pieces/aids.js";
import { rowAt, stepsOf, wordsFor } from "./steps.js";

/** @typedef {import("./reviewed.js").Review} Review @typedef {import("./reviewed.js").Round} Round */

/** The game move by move, with every share in sight. */
export class Replay {
  element = element(html`<div class="review-stage stepped"></div>`);
  #row = new OpenRow();
  #alone = uses("one-colour");
  #steps;
  #stepper;
  #fronts;
  #table;

  /** @param {Review} review @param {import("../../shell/ui/seat-tag.js").Seating} table */
  constructor({ rounds, fronts }, table) {
    this.#steps = stepsOf(rounds);
    this.#fronts = fronts;
    this.#table = table;
    const count = this.#steps.length;
    const label = (/** @type {number} */ at) =>
      t("Round {n}, step {step} of {count}", { n: this.#steps[at].number, step: at + 1, count });
    this.#stepper = stepper(count, (at) => this.#show(at), label);
    this.#show(0);
  }

  /** Goes to the placement that broke the round, or else to its end. @param {Round} round */
  open(round) {
    const broke = round.broken_by === null ? null : round.broken_by + 1;
    const steps = this.#steps.filter((step) => step.round === round);
    const step = steps.find(({ placed }) => placed === broke) ?? steps[steps.length - 1];
    this.#stepper.go(this.#steps.indexOf(step));
    this.#stepper.querySelector("input")?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "start" });
  }

  /** @param {number} at */
  #show(at) {
    const step = this.#steps[at];
    const { round } = step;
    const alone = toggle(t("One colour"), this.#alone, (on) => {
      this.#alone = on;
      this.#show(at);
    });
    const hasFronts = Object.keys(this.#fronts).length > 0;
    this.#row.show(round.arrow, this.#entries(step), hasFronts ? alone : nothing);
    const [title, remark] = wordsFor(step, (seat) => subjectName(this.#table, seat));
    render(
      html`${this.#row.element}
        <p class="coach-status" aria-live="polite" aria-atomic="true"><b>${withNames(title)}</b> ${withNames(remark)}</p>
        ${this.#stepper}`,
      this.element,
    );
  }

  /** @param {import("./reviewed.js").Step} step */
  #entries(step) {
    const { round, placed, doubted } = step;
    const last = round.placements[placed - 1];
    return rowAt(step).map(({ card, share, placement }, place) => ({
      card,
      share,
      picture: this.#picture(card, round),
      current: !doubted && placement === last,
      right: placement && placement.at === placement.belongs,
      falls: last?.breaks.includes(place),
      marker: placement && this.#badge(placement.seat),
    }));
  }

  /** @param {number} seat */
  #badge(seat) {
    const name = seatName(this.#table, seat);
    const badge = seatBadge(this.#table.seats[seat].badge);
    return html`<span role="img" aria-label=${name} title=${name}>${badge}</span>`;
  }

  /** @param {number} card @param {Round} round */
  #picture(card, { arrow }) {
    const front = this.#fronts[card]?.[this.#alone ? arrow : "all"];
    return front && imageAddress(uses("patterns") ? front.patterned : front.plain);
  }
}
