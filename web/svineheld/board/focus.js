const CONTROL = ":is(button, input):not([hidden], :disabled, [aria-disabled='true'])";

let byKeyboard = false;
for (const gesture of ["keydown", "pointerdown"]) {
  addEventListener(
    gesture,
    () => {
      byKeyboard = gesture === "keydown";
    },
    true,
  );
}

/**
 * Brings the focus to a new decision, and rescues it from a control that is gone or spent.
 * @param {HTMLElement} board @param {import("../view.js").Move | undefined} move the first on offer
 * @param {boolean} fresh
 */
export function keepFocus(board, move, fresh) {
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.matches(".sv-layout [hidden]");
  const spent = focused?.matches(".sv-layout :is(:disabled, [aria-disabled='true'])");
  if (move && (lost || spent || (fresh && !focused?.closest("dialog")))) {
    focusChoices(board.querySelector(move.type === "bet" ? ".sv-hands" : ".sv-centre"));
  } else if (lost) board.querySelector("h2")?.focus({ preventScroll: true });
}

/**
 * A ring round the first chip would look like advice, so only a keyboard gets one. For a finger
 * or a screen reader, the focus goes to the group of choices.
 * @param {Element | null} within
 */
export function focusChoices(within) {
  const control = within?.querySelector(CONTROL);
  const target = byKeyboard ? control : control?.closest("[tabindex]");
  if (target instanceof HTMLElement) target.focus();
}
