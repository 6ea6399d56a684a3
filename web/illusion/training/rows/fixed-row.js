import { html } from "lit-html";
import { t } from "../../../shell/texts.js";
import { button } from "../../../shell/ui/controls.js";
import { beads } from "../../coach/verdict.js";
import { uses } from "../../pieces/aids.js";
import { dateInWords } from "../dates.js";
import { friendsAt } from "../kept/friends.js";
import { isFinished, isInTime, latest, PLACEMENTS, TRIES } from "../kept/tries.js";
import { outcomesOf } from "./laying.js";
import { openResult } from "./result.js";
import { against, friendName, score } from "./standings.js";

/** @import {Try} from "../kept/tries.js" @import {Friend} from "../kept/friends.js" @import {Row} from "./row.js" */

/** @param {Pick<Try, "date" | "set">} tried */
export function rowTitle({ date, set }) {
  if (set) return t("Row {n}", { n: String(set) });
  return dateInWords(date, { weekday: "long", day: "numeric", month: "long" });
}

/** Eight cards that are the same for all, with one try: a daily row, or a challenge's. @implements {Row} */
export class FixedRow {
  #tried;

  /**
   * @param {{colour: import("../deal.js").Colour, cards: import("../deal.js").Dealt[]}} deal
   * @param {Try} tried says which row it is
   * @param {{dueOn?: string, rival?: Friend}} [more] The rival is the one whose link was opened.
   */
  constructor(deal, tried, { dueOn, rival } = {}) {
    this.deal = deal;
    this.rival = rival;
    this.#tried = tried;
    this.dueOn = dueOn;
  }

  get tried() {
    return latest(this.#tried);
  }

  get outcomes() {
    return outcomesOf(this.tried, this.deal.cards);
  }

  /** Those whose links to these very cards have been opened here. */
  get friends() {
    const { common, set, date } = this.tried;
    return common ? friendsAt(set ?? date) : [];
  }

  async position() {
    return { ...this.deal, marks: [undefined, ...this.outcomes] };
  }

  stamp() {
    return this.tried.gaps.length;
  }

  /** @type {Row["place"]} */
  place(_, gap, isRight) {
    const { tried } = this;
    const right = [...this.outcomes, isRight];
    const late = tried.set || isInTime(tried, this.dueOn) ? {} : { late: true };
    const aided = tried.aided || uses("one-colour");
    TRIES.add([{ ...tried, gaps: [...tried.gaps, gap], aided, right, ...late }]);
    return right.length - 1 - right.lastIndexOf(false);
  }

  isOver() {
    return isFinished(this.tried);
  }

  header() {
    return html`<h2>${rowTitle(this.tried)}</h2>${beads(this.outcomes, PLACEMENTS)}`;
  }

  /** @param {string[]} usual */
  words(usual) {
    const { rival, outcomes, tried } = this;
    const rivals = rival && outcomesOf(rival, this.deal.cards);
    if (this.isOver()) {
      const late = tried.late ? t("Played after its day.") : "";
      return [score(outcomes), rival && rivals ? against(rival, outcomes, rivals) : late];
    }
    if (!rivals || outcomes.length) return usual;
    const theirs = { name: friendName(rival), n: rivals.filter(Boolean).length, count: PLACEMENTS };
    return [t("{name} got {n} of {count}. Your turn!", theirs), usual.join(" ")];
  }

  /** @type {Row["ending"]} */
  ending() {
    const label = this.friends.length ? t("Compare") : t("Share your result");
    return button(label, () => openResult(this), { class: "primary coach-go" });
  }
}
