import { html } from "lit-html";
import { today } from "../clock.js";
import { errorText } from "../errors.js";
import { loadTexts } from "../loading.js";
import { fewNames, personName, withNames } from "../names.js";
import { revisit } from "../navigation.js";
import { Refusal } from "../net/api.js";
import { keepsAll } from "../preferences.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { jsonPicker } from "../ui/json-picker.js";
import { openSheet } from "../ui/sheet.js";
import { mergeFile, progressFile } from "./file.js";

async function save() {
  download(`spillebord-progress-${today()}.json`, await progressFile());
}

/** @param {File} file @param {(string | false)[]} lines */
function tell(file, lines) {
  openSheet(
    t("Open a progress file"),
    html`<p class="address"><bdi translate="no">${file.name}</bdi></p>
      ${lines.map((line) => (line ? html`<p>${withNames(line)}</p>` : null))}`,
  );
}

/** @param {Refusal} refusal */
function inWords(refusal) {
  if (refusal.fault?.kind === "not-text") {
    return t(
      "That file is not saved as UTF-8, as it was when Spillebord wrote it. Save it as UTF-8, and try again.",
    );
  }
  return errorText(refusal, {
    "not-progress": t("That is not a progress file. Pick one that was made with “Save progress”."),
    "newer-progress": t("That progress was saved by a newer Spillebord."),
    "unreadable-here": t("What this device has saved is damaged, or from a newer Spillebord."),
  });
}

/** @param {File} file */
async function open(file) {
  let unknown;
  try {
    unknown = await mergeFile(file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return tell(file, [inWords(error), t("Nothing has been changed.")]);
  }
  // The file may have brought a language.
  await loadTexts("shell");
  revisit();
  const parts = fewNames(unknown.map(personName));
  tell(file, [
    t("The file's progress has been added to this device's."),
    unknown.length > 0 &&
      t("Left out, since this Spillebord does not know it: {parts}.", { parts }),
    !keepsAll() && t("This browser's storage is full or blocked, so keep the file."),
  ]);
}

export function progressButtons() {
  const picker = jsonPicker(open);
  return html`<fieldset class="stack">
    <legend>${t("Your progress")}</legend>
    <p class="note">${t("Take your rows, training, ladders and wheels to another device. Opening a file adds to what is there.")}</p>
    <div class="actions">
      ${button(t("Save progress"), save, { icon: "save" })}
      ${button(t("Open a progress file"), () => picker.click(), { icon: "up" })}
    </div>
    ${picker}
  </fieldset>`;
}
