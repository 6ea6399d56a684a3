import { go } from "../../shell/navigation.js";
import { request } from "../../shell/net/api.js";
import { t } from "../../shell/texts.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { uses } from "../pieces/aids.js";
import { opening, teach } from "./lesson.js";
import { Stage } from "./stage.js";

/** @param {() => void} leave */
async function practice(leave) {
  /** @type {import("./scene.js").Row[]} */
  const rows = await request("POST", "api/games/illusion/practice", {
    body: { patterns: uses("patterns") },
  });
  const again = () => {
    stage.point(null);
    teach(stage, rows);
  };
  const stage = new Stage(opening(rows, 0), { again, leave });
  teach(stage, rows);
  return stage.element;
}

/** As a page of its own. */
export function practicePage() {
  return practice(() => go("./"));
}

/** Over whatever is open, so that a table is not left. */
export async function openPractice() {
  const round = await practice(() => dialog.close());
  const dialog = openDialog(t("Practice round"), round);
}
