import { gameNamed } from "../games.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { unpreparedNote } from "../ui/unprepared.js";

const review = () => import("./review.js");

/**
 * The last finished game stays within reach, whoever has left the table since.
 * @param {import("../net/table.js").Table} table
 */
export function lastGameButtons(table) {
  if (!table.view.last_finished) return null;
  const open = async () => (await review()).reviewTable(table);
  const save = async () => (await review()).saveRecord(table);
  const results = async () => (await review()).saveSheet(table, "results");
  const answers = async () => (await review()).saveSheet(table, "answers");
  return [
    gameNamed(table.view.table.game).page.review && !table.unprepared
      ? button(t("Review the last game"), open, { icon: "review" })
      : unpreparedNote(table),
    button(t("Save the last game"), save, { icon: "save" }),
    table.may("end-game") ? button(t("Save the results"), results, { icon: "sheet" }) : null,
    table.may("end-game") && table.view.last_with_answers
      ? button(t("Save the answers"), answers, { icon: "sheet" })
      : null,
  ];
}
