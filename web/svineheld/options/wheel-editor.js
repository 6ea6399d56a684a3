import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { errorText } from "../../shell/errors.js";
import { request } from "../../shell/net/api.js";
import { t } from "../../shell/texts.js";
import { attempt, button } from "../../shell/ui/controls.js";
import { openDialog, renderDialog } from "../../shell/ui/dialog.js";
import { download } from "../../shell/ui/download.js";
import { errorWords } from "../errors.js";
import { oddsList } from "../pieces/odds.js";
import { numberedWheel, wheelFields } from "./wheel-fields.js";

/** @import {Odds, Wheel} from "../view.js" */

/** @param {Wheel} wheel @returns {Promise<Odds>} */
const oddsOf = (wheel) => request("POST", "api/games/svineheld/odds", { body: wheel });

/**
 * Opens the editor on a copy of a wheel.
 * @param {Wheel} original @param {(wheel: Wheel) => Promise<boolean>} use
 */
export async function editWheel(original, use) {
  let wheel = structuredClone(original);
  /** @type {Odds | null} */
  let odds = await oddsOf(wheel);
  let notice = { words: "", bad: false };
  let edits = 0;

  const draw = () => renderDialog(form(), dialog);
  const isValid = () => dialog.querySelector("form")?.checkValidity();

  /** @param {string} words @param {boolean} bad */
  function tell(words, bad) {
    notice = { words, bad };
    draw();
    dialog.querySelector(".sv-notice")?.scrollIntoView({ block: "nearest" });
  }

  async function edited() {
    const edit = ++edits;
    draw();
    const answer = await oddsOf(wheel).catch(() => null);
    if (edit !== edits) return;
    // Without an answer, no odds are better than another wheel's.
    odds = answer;
    draw();
  }

  /** @param {{target: HTMLInputElement}} event */
  async function load({ target: picker }) {
    const body = picker.files?.[0];
    if (!body) return;
    try {
      wheel = await request("POST", "api/games/svineheld/wheel", { body });
      edited();
      tell(t("The wheel from {file} is ready to use.", { file: body.name }), false);
    } catch (error) {
      tell(`${body.name}: ${errorText(error, errorWords())}`, true);
    }
    picker.value = "";
  }

  const choose = () => /** @type {HTMLElement} */ (dialog.querySelector("[type=file]")).click();
  const refuse = () => tell(errorWords()["bad-unclear"], true);

  function save() {
    if (!isValid()) return refuse();
    const json = `${JSON.stringify(wheel, null, 2)}\n`;
    download("svineheld-wheel.json", new Blob([json], { type: "application/json" }));
  }

  async function submit() {
    if (!isValid()) refuse();
    else if (await use(wheel)) dialog.close();
  }

  // An imported wheel gets new fields, rid of whatever was typed in the old ones.
  const form = () => html`<form class="sv-editor" novalidate @submit=${attempt(submit)}>
    <p>${t("Go clockwise, and give each arc its colour and the parts it pays.")}</p>
    <div class="sv-preview">${numberedWheel(wheel)}${odds && oddsList(odds)}</div>
    <div @change=${edited}>${keyed(wheel, wheelFields(wheel))}</div>
    <p class="sv-notice ${notice.bad ? "sv-bad" : ""}" role="alert">${notice.words}</p>
    <div class="sv-actions">
      ${button(t("Import a wheel"), choose, { sign: "up" })}
      ${button(t("Export this wheel"), save, { sign: "save" })}
      <button class="primary">${t("Use this wheel")}</button>
    </div>
    <input type="file" accept=".json,.txt,application/json" hidden @change=${load}>
  </form>`;
  const dialog = openDialog(t("Edit the wheel"), form(), { wide: true });
}
