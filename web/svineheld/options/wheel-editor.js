import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { errorText } from "../../shell/errors.js";
import { personName } from "../../shell/names.js";
import { request } from "../../shell/net/api.js";
import { t } from "../../shell/texts.js";
import { attempt, button } from "../../shell/ui/controls.js";
import { openDialog, renderDialog } from "../../shell/ui/dialog.js";
import { download } from "../../shell/ui/download.js";
import { errorWords } from "../errors.js";
import { oddsList } from "../pieces/odds.js";
import { keepDraft, kept, sameWheel } from "./own-wheels.js";
import { unclearField } from "./unclear-field.js";
import { WheelPainter } from "./wheel-painter.js";

/** @import {Odds, Wheel} from "../view.js" */

const STALE_ODDS_MS = 700;

/**
 * Opens the editor on this device's draft, or else on a copy of a wheel.
 * @param {Wheel} original @param {(wheel: Wheel) => Promise<boolean>} use
 */
export function editWheel(original, use) {
  const { draft } = kept();
  let wheel = structuredClone(draft ?? original);
  /** What the last stroke, import or new start replaced. @type {Wheel | null} */
  let replaced = null;
  /** @type {Odds | null} */
  let odds = null;
  let notice = { words: "", bad: false };
  let edits = 0;
  /** Counts the wheels that have brought their own chance of no clear arc. A stroke brings none. */
  let wheels = 0;

  const draw = () => renderDialog(form(), dialog);
  const painter = new WheelPainter({ wheel: () => wheel, change, draw });
  const problem = () =>
    /** @type {HTMLInputElement | null} */ (dialog.querySelector("input:invalid"))
      ?.validationMessage;

  /** @param {string} words @param {boolean} bad */
  function tell(words, bad) {
    notice = { words, bad };
    draw();
    dialog.querySelector(".sv-notice")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Wheel} next @param {Wheel | null} [undone] what "Undo" brings back */
  function change(next, undone = null) {
    [wheel, replaced] = [next, undone];
    notice = { words: "", bad: false };
    keepDraft(sameWheel(wheel, original) ? null : wheel);
    draw();
    askForOdds();
  }

  /** @param {Wheel} next @param {Wheel | null} [undone] */
  function replace(next, undone) {
    wheels++;
    change(next, undone);
  }

  async function askForOdds() {
    const edit = ++edits;
    const sent = { body: wheel, wanted: () => edit === edits && dialog.open };
    const show = (/** @type {Odds | null} */ answer) => {
      if (edit !== edits) return;
      odds = answer;
      draw();
    };
    // While the answer is slow, no odds are better than another wheel's.
    const slow = setTimeout(() => show(null), STALE_ODDS_MS);
    show(await request("POST", "api/games/svineheld/odds", sent).catch(() => null));
    clearTimeout(slow);
  }

  /** @param {{target: HTMLInputElement}} event */
  async function load({ target: picker }) {
    const body = picker.files?.[0];
    if (!body) return;
    try {
      replace(await request("POST", "api/games/svineheld/wheel", { body }), wheel);
      tell(t("The wheel from {file} is ready to use.", { file: personName(body.name) }), false);
    } catch (error) {
      tell(`${personName(body.name)}: ${errorText(error, errorWords())}`, true);
    }
    picker.value = "";
  }

  const choose = () => /** @type {HTMLElement} */ (dialog.querySelector("[type=file]")).click();

  function save() {
    const fault = problem();
    if (fault) return tell(fault, true);
    const json = `${JSON.stringify(wheel, null, 2)}\n`;
    download("svineheld-wheel.json", new Blob([json], { type: "application/json" }));
  }

  async function submit() {
    const fault = problem();
    if (fault) tell(fault, true);
    else if (await use(structuredClone(wheel))) {
      keepDraft(null);
      dialog.close();
    }
  }

  function backButtons() {
    const [earlier, look] = [replaced, { class: "quiet" }];
    const again = () => replace(structuredClone(original), wheel);
    return html`${earlier && button(t("Undo"), () => (earlier.unclear === wheel.unclear ? change : replace)(earlier), look)}
      ${sameWheel(wheel, original) ? null : button(t("Drop the changes"), again, look)}`;
  }

  // An imported wheel gets a new field, rid of whatever was typed in the old one.
  const form = () => html`<form class="sv-editor" novalidate @submit=${attempt(submit)}>
    <p>
      ${draft && html`<b>${t("You are back where you left off.")}</b>`}
      ${t("Pick a colour and a number. Then tap or drag over the arcs.")}
    </p>
    ${painter.brushes()}
    ${painter.canvas()}
    <div class="sv-chances">${odds && oddsList(odds)}</div>
    <div @input=${() => change(wheel)}>${keyed(wheels, unclearField(wheel))}</div>
    <p class="sv-notice ${notice.bad ? "sv-bad" : ""}" role="alert">${notice.words}</p>
    <div class="sv-actions">
      ${backButtons()}
      ${button(t("Import a wheel"), choose, { icon: "up" })}
      ${button(t("Export this wheel"), save, { icon: "save" })}
      <button class="primary">${t("Use this wheel")}</button>
    </div>
    <input type="file" accept=".json,.txt,application/json" hidden @change=${load}>
  </form>`;
  const dialog = openDialog(t("Edit the wheel"), form(), { wide: true });
  askForOdds();
  return dialog;
}
