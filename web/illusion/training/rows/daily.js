import { html } from "lit-html";
import { today } from "../../../shell/clock.js";
import { link } from "../../../shell/navigation.js";
import { t } from "../../../shell/texts.js";
import { button } from "../../../shell/ui/controls.js";
import { icon } from "../../../shell/ui/icons.js";
import { followDate, isDate } from "../dates.js";
import { dealDaily } from "../deal.js";
import { dayAtHand, dayOf } from "../kept/tries.js";
import { FixedRow } from "./fixed-row.js";
import { RowPlayer } from "./player.js";
import { wrongAddress } from "./wrong-address.js";

/** @import {Row} from "./row.js" */

/** The row that is being played these hours, which gives way to the next. */
class TodaysRow extends FixedRow {
  get isOld() {
    return this.dueOn !== today();
  }

  /** @param {string[]} usual */
  words(usual) {
    const [lead, detail] = super.words(usual);
    if (!this.isOver() || detail) return [lead, detail];
    return [lead, this.isOld ? t("A new row is ready.") : t("A new row comes tomorrow.")];
  }

  /** @type {Row["ending"]} */
  ending(play) {
    const next = async () => play(await todaysRow());
    const onward = button(t("Play today's row"), next, { class: "coach-go" });
    return html`${this.isOld ? onward : null}${super.ending(play)}`;
  }
}

class PastRow extends FixedRow {
  /** @type {Row["ending"]} */
  ending(play) {
    const label = [icon("calendar"), t("Past rows")];
    return html`${link("#/illusion/calendar", label, { class: "button quiet" })}${super.ending(play)}`;
  }
}

/** @param {string} dueOn today or an earlier day, by this device's clock */
async function dealt(dueOn) {
  const day = dueOn < today() ? dueOn : undefined;
  // With a wrong clock, only the host knows which day it is.
  const common = await dealDaily(day);
  const tried = dayOf(common.date);
  const deal = tried.common ? common : await dealDaily(day, true);
  return /** @type {const} */ ([deal, tried, { dueOn }]);
}

const todaysRow = async (day = today()) => new TodaysRow(...(await dealt(day)));

/** @param {string} [date] A day that has not come gives today's row, and none gives the row at hand. */
export default async function daily(date = "") {
  if (date && !isDate(date)) return wrongAddress(t("The calendar has no such day."));
  if (date && date < today())
    return (await RowPlayer.of(new PastRow(...(await dealt(date))))).element;
  const player = await RowPlayer.of(await todaysRow(date ? today() : dayAtHand()));
  followDate(player.element, async () => {
    const isUntouched = !player.row.stamp();
    if (isUntouched)
      await todaysRow()
        .then((row) => player.play(row))
        .catch(() => {});
    player.draw();
  });
  return player.element;
}
