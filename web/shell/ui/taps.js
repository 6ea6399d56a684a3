// Makes each finger's tap a `click`, and stops a click that hits what its maker had not seen.
// It listens on the window, so a control needs nothing but its own `click` listener.

const CONTROL = "button, a[href], label, input, select, textarea, summary, [role='button']";
const DOUBLE_TAP_MS = 400;
/** A finger that stays longer is a hand at rest, unless its control has `data-counts-held`. */
const LONGEST_TAP_MS = 2000;
/** Phones make no click of a finger that stays longer. */
const LONG_PRESS_MS = 400;
/** A finger that moves further, in pixels, scrolls or drags. */
const SLOP = 16;
/** Two fingers that only wobble zoom less than this. */
const LEAST_PINCH = 0.1;
/** How far the taps of a double tap lie apart, and a fingertip from what it means. */
const REACH = 24;

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {number} [liftedAt] If its click is made here.
 * @property {boolean} byMouse
 * @property {Map<Element, string>} seen What lay around it as it came down, and what that meant.
 */

/** The one that the next click comes of. @type {Press | undefined} */
let press;
/** The last click that counted. @type {{press: Press, control: Element, at: number} | undefined} */
let last;
/** @type {Map<number, {press: Press, zoom: number, overlaps: boolean, moved: boolean}>} */
const fingers = new Map();

const zoom = () => visualViewport?.scale ?? 1;

/** @param {Element} target */
function controlOf(target) {
  return target.closest(CONTROL) ?? target;
}

/** @param {Element} control */
function meaningOf(control) {
  return JSON.stringify([
    control.matches(CONTROL) && control.textContent,
    control.matches(":disabled, [aria-disabled='true']"),
    control.closest("[data-meaning]")?.getAttribute("data-meaning"),
  ]);
}

/** @param {{clientX: number, clientY: number}} point @param {number} at @param {boolean} byMouse @returns {Press} */
function pressAt({ clientX: x, clientY: y }, at, byMouse) {
  const steps = [-REACH, 0, REACH];
  const around = steps.flatMap((right) =>
    steps.flatMap((down) => document.elementFromPoint(x + right, y + down) ?? []),
  );
  const seen = new Map(around.map(controlOf).map((control) => [control, meaningOf(control)]));
  return { x, y, at, byMouse, seen };
}

/** @param {Press} press @param {Element} control @param {number} clicks as the system counts them */
function isStray(press, control, clicks) {
  const sawIt = (/** @type {Press} */ { seen }) => seen.get(control) === meaningOf(control);
  if (!press.byMouse && control.matches(CONTROL) && !sawIt(press)) return true;
  if (!last || last.press === press) return false;
  // Two fingers at once on one control are one tap, not a choice and its confirmation.
  if (press.at < last.at) return control === last.control;
  const apart = Math.max(Math.abs(press.x - last.press.x), Math.abs(press.y - last.press.y));
  const isSecond = press.byMouse ? clicks > 1 : apart <= REACH;
  return isSecond && press.at - last.at < DOUBLE_TAP_MS && !sawIt(last.press);
}

/** @param {MouseEvent} click */
function judge(click) {
  // A keyboard's or a screen reader's click comes of no press.
  if (!press || !click.detail) return;
  const [made, control] = [press, controlOf(/** @type {Element} */ (click.target))];
  press = undefined;
  if (isStray(made, control, click.detail)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else last = { press: made, control, at: made.liftedAt ?? click.timeStamp };
}

/** @param {TouchEvent} event */
function land({ touches, changedTouches, timeStamp }) {
  const down = [...touches].map(({ identifier }) => identifier);
  for (const id of fingers.keys()) if (!down.includes(id)) fingers.delete(id);
  for (const touch of changedTouches) {
    const press = pressAt(touch, timeStamp, false);
    fingers.set(touch.identifier, { press, zoom: zoom(), overlaps: false, moved: false });
  }
  for (const finger of fingers.values()) finger.overlaps ||= touches.length > 1;
}

/** @param {TouchEvent} event */
function follow({ changedTouches }) {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const finger = fingers.get(identifier);
    if (!finger) continue;
    finger.moved ||= Math.hypot(clientX - finger.press.x, clientY - finger.press.y) > SLOP;
  }
}

/** Browsers make no click of touches that overlap. @param {TouchEvent} event */
function lift(event) {
  follow(event);
  for (const touch of event.changedTouches) {
    const finger = fingers.get(touch.identifier);
    fingers.delete(touch.identifier);
    if (!finger || finger.moved) continue;
    const heldFor = event.timeStamp - finger.press.at;
    const counts = /** @type {Element} */ (touch.target).closest("[data-counts-held]")
      ? finger.overlaps || heldFor > LONG_PRESS_MS
      : finger.overlaps && heldFor <= LONGEST_TAP_MS;
    if (!counts) continue;
    if (Math.abs(zoom() / finger.zoom - 1) > LEAST_PINCH) continue;
    // Lest some browser makes one after all.
    if (event.cancelable) event.preventDefault();
    tap(touch, { ...finger.press, liftedAt: event.timeStamp });
  }
}

/** @param {Touch} touch @param {Press} made */
function tap({ target, clientX, clientY }, made) {
  const control = controlOf(/** @type {Element} */ (target));
  if (!control.contains(document.elementFromPoint(clientX, clientY))) return;
  if (control.matches(":disabled")) return;
  if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) control.focus();
  press = made;
  const how = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX, clientY };
  target.dispatchEvent(new MouseEvent("click", how));
}

/** @param {PointerEvent} down */
function notePress(down) {
  press = pressAt(down, down.timeStamp, down.pointerType === "mouse");
}

/** A held Enter, or a remote's OK, would press whatever gets the focus next. @param {KeyboardEvent} key */
function noteKey(key) {
  press = undefined;
  const isOnControl = key.target instanceof Element && key.target.matches("button, a");
  if (key.repeat && key.key === "Enter" && isOnControl) key.preventDefault();
}

addEventListener("pointerdown", notePress, true);
addEventListener("keydown", noteKey, true);
addEventListener("click", judge, true);
addEventListener("touchstart", land, { capture: true, passive: true });
addEventListener("touchmove", follow, { capture: true, passive: true });
addEventListener("touchend", lift, { capture: true, passive: false });
