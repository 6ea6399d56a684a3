import { stepper } from "../../shell/review/stepper.js";
import { t } from "../../shell/texts.js";
import { toggle } from "../../shell/ui/controls.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { element } from "../../shell/ui/render.js";
import { seatBadge, seatName } from "../../shell/ui/seat-tag.js";
import { imageAddress, uses } from "../coach/aids.js";
import { OpenRow } from "../coach/open-row.js";
import { accuracy } from "./accuracy.js";
import { roundList } from "./rounds.js";
import { rowAt, stepsOf, wordsFor } from "./steps.js";
import "./review.css";

/** @typedef {import("./reviewed.js").Review} Review @typedef {import("./reviewed.js").Round} Round */
/** @typedef {import("../../shell/ui/seat-tag.js").Seating} Seating */

/** The game move by move, with every share in sight. */
class Replay {
  #row = new OpenRow();
  #words = h("p", { class: "coach-status", "aria-live": "polite" });
  #alone = uses("one-colour");
  #at = 0;
  #steps;
  #stepper;
  #fronts;
  #table;

  /** @param {Review} review @param {Seating} table */
  constructor({ rounds, fronts }, table) {
    this.#steps = stepsOf(rounds);
    this.#fronts = fronts;
    this.#table = table;
    const count = this.#steps.length;
    const label = (/** @type {number} */ at) =>
      t("Round {n}, step {step} of {count}", { n: this.#steps[at].number, step: at + 1, count });
    this.#stepper = stepper(count, (at) => this.#show(at), label);
    const alone = element(
      toggle(t("One colour"), this.#alone, (on) => {
        this.#alone = on;
        this.#show(this.#at);
      }),
    );
    if (Object.keys(fronts).length) this.#row.element.append(alone);
    const parts = [this.#row.element, this.#words, this.#stepper];
    this.element = h("div", { class: "review-stage" }, parts);
    this.#stepper.go(0);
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
    this.#at = at;
    const step = this.#steps[at];
    const { round, placed, doubted } = step;
    const last = round.placements[placed - 1];
    const entries = rowAt(step).map(({ card, share, placement }, place) => ({
      card,
      share,
      picture: this.#picture(card, round),
      current: !doubted && placement === last,
      right: placement && placement.at === placement.belongs,
      falls: last?.breaks.includes(place),
      sign: placement && this.#badge(placement.seat),
    }));
    const most = Math.max(round.share, ...round.placements.map(({ share }) => share));
    this.#row.draw(round.arrow, entries, most);
    const [title, remark] = wordsFor(step, (seat) => seatName(this.#table, seat));
    redraw(this.#words, h("b", null, title), " ", remark);
  }

  /** @param {number} seat */
  #badge(seat) {
    const name = seatName(this.#table, seat);
    return h(
      "span",
      { role: "img", "aria-label": name, title: name },
      seatBadge(this.#table.seats[seat].badge),
    );
  }

  /** @param {number} card @param {Round} round */
  #picture(card, { arrow }) {
    const front = this.#fronts[card]?.[this.#alone ? arrow : "all"];
    return front && imageAddress(uses("patterns") ? front.patterned : front.plain);
  }
}

/** @param {import("../../shell/contract.js").Reviewed<Review>} reviewed */
export default async function reviewPage({ seats, badges, review }) {
  if (!review.rounds.length) return h("p", null, t("No card was played in this game."));
  const table = {
    seats: seats.map((name, seat) => ({ id: "", name, badge: badges?.[seat] ?? seat, wins: 0 })),
  };
  const replay = new Replay(review, table);
  return h(
    "div",
    { class: "coach review" },
    replay.element,
    h("h3", null, t("Round by round")),
    roundList(review.rounds, table, (round) => replay.open(round)),
    h("h3", null, t("Each player's eye")),
    accuracy(review.players, table),
    h(
      "p",
      { class: "coach-note" },
      t("A card is placed right if no other gap would have left fewer cards on its wrong side."),
    ),
  );
}
