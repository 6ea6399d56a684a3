// A TV's remote: arrows, OK and Back. `<html class="remote">` says that arrows brought the focus
// here. After Tab or a tap, every control keeps the keys that it has on any other page.
import { lazily } from "../lazily.js";
import { moveFocus } from "./spatial.js";

/** webOS and Tizen give Back a number and no name. */
const BACK = ["GoBack", 461, 10009];
const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=range])";
const marks = document.documentElement.classList;

/** @param {HTMLInputElement} field */
async function spell(field) {
  (await lazily(import("./letters.js"))).openLetters(field);
}

/** Whether the control has a use for this arrow. @param {HTMLInputElement} control @param {string} key */
function keeps(control, key) {
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  if (!marks.contains("remote"))
    return control.matches(`select, ${TYPED}, [type=radio], [type=range]`);
  if (!isSideways) return false;
  if (!control.matches(TYPED)) return control.type === "range";
  const end = key === "ArrowLeft" ? 0 : control.value.length;
  return control.selectionStart !== null && control.selectionStart !== end;
}

/** @param {KeyboardEvent} event @returns whether the key was used */
function press(event) {
  // A browser's autofill sends a keydown with no key.
  const { key = "", keyCode } = event;
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (BACK.includes(key) || BACK.includes(keyCode)) {
    if (!event.repeat) history.back();
    return true;
  }
  if (key.startsWith("Arrow") && !keeps(control, key)) {
    marks.add("remote");
    moveFocus(control, key);
    return true;
  }
  if (key !== "Enter" || !marks.contains("remote")) return false;
  if (control.matches("[type=checkbox], [type=radio]")) control.click();
  else if (control.name === "code" && !control.value) spell(control);
  else return false;
  return true;
}

addEventListener("pointerdown", () => marks.remove("remote"), true);
addEventListener("keydown", (event) => {
  if (event.key === "Tab") marks.remove("remote");
  const isChord = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (isChord || event.defaultPrevented || event.isComposing) return;
  if (press(event)) event.preventDefault();
});
