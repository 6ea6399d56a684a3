import { gameNamed } from "../games.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { unpreparedNote } from "../ui/unprepared.js";

/** @import {Table} from "../net/table.js" */

const review = () => import("./review.js");

/** Or else why the last game has no review. @param {Table} table @param {string} label @param {string} [look] */
export function reviewButton(table, label, look) {
  const { result, table: about } = table.view;
  // Once the result is gone, the table's choices need not be the last game's.
  const lacksReview = result && (!gameNamed(about.game).page.review || table.unprepared);
  if (lacksReview) return unpreparedNote(table);
  const open = async () => (await review()).reviewTable(table);
  return button(label, open, { class: look, icon: "review" });
}

/** @param {Table} table @param {string} label the record's @param {boolean} hasAnswers */
export function saveButtons(table, label, hasAnswers) {
  const leads = table.may("end-game");
  const save = async () => (await review()).saveRecord(table);
  const results = async () => (await review()).saveSheet(table, "results");
  const answers = async () => (await review()).saveSheet(table, "answers");
  return [
    button(label, save, { icon: "save" }),
    leads ? button(t("Save the results"), results, { icon: "sheet" }) : null,
    leads && hasAnswers ? button(t("Save the answers"), answers, { icon: "sheet" }) : null,
  ];
}

/** The last finished game stays within reach, whoever has left the table since. @param {Table} table */
export function lastGameButtons(table) {
  if (!table.view.last_finished) return null;
  return [
    reviewButton(table, t("Review the last game")),
    saveButtons(table, t("Save the last game"), !!table.view.last_with_answers),
  ];
}
