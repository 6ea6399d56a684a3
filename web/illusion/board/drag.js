import { html } from "lit-html";
import { cssVars } from "../../shell/ui/css-vars.js";
import { element } from "../../shell/ui/render.js";

/**
 * @typedef {object} Dragging
 * @property {() => void} lift
 * @property {(x: number, y: number) => number | null} gapAt
 * @property {(at: number | null) => void} hover The card is over another gap, or beside the row.
 * @property {(from: DOMRect) => void} drop
 */

/** A press that moves less than this is a tap. */
const SLOP = 8;
/** This near an end of a row that scrolls, a held card scrolls it. */
const EDGE = 56;
const SCROLL_PER_FRAME = 7;

/**
 * Follows a press on the mat, if it is on the card that has the class `loose`.
 * @param {PointerEvent} down @param {Element} row @param {Dragging} on
 */
export function drag(down, row, on) {
  const mat = /** @type {Element} */ (down.currentTarget);
  const card = /** @type {Element} */ (down.target).closest(".loose")?.firstElementChild;
  if (!card || down.button !== 0 || !down.isPrimary) return;
  const press = new AbortController();
  const box = card.getBoundingClientRect();
  let pointer = down;
  /** @type {HTMLElement | undefined} */
  let held;
  /** @type {number | null | undefined} */
  let over;

  const follow = () => {
    if (!held) return;
    const [x, y] = [pointer.x - down.x + box.x, pointer.y - down.y + box.y];
    held.style.transform = `translate(${x}px, ${y}px)`;
    const at = on.gapAt(x + box.width / 2, y + box.height / 2);
    if (at !== over) on.hover(at);
    over = at;
    // A finger's events may keep going to what it came down on, so that must stay on the page.
    if (!card.isConnected) held.replaceChildren(card);
  };
  const scroll = () => {
    if (press.signal.aborted) return;
    if (over !== null && scrollNearEdge(row, pointer)) follow();
    requestAnimationFrame(scroll);
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (event.pointerId !== down.pointerId) return;
    pointer = event;
    if (!held && Math.hypot(event.x - down.x, event.y - down.y) > SLOP) {
      // The card leaves the pile as it enters the row, which would end its own capture.
      mat.setPointerCapture(event.pointerId);
      held = document.body.appendChild(floatingCopy(card));
      on.lift();
      requestAnimationFrame(scroll);
    }
    follow();
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== down.pointerId) return;
    press.abort();
    if (!held) return;
    on.drop(held.getBoundingClientRect());
    held.remove();
  };
  addEventListener("pointermove", move, { signal: press.signal });
  addEventListener("pointerup", release, { signal: press.signal });
  addEventListener("pointercancel", release, { signal: press.signal });
}

/** @param {Element} card */
function floatingCopy(card) {
  const lying = card.closest(".ill-sideways") ? "ill-sideways" : "";
  const size = { "--card": getComputedStyle(card).getPropertyValue("--card") };
  return element(
    html`<div class="ill-held ${lying}" ${cssVars(size)}>${card.cloneNode(true)}</div>`,
  );
}

/** @param {Element} row @param {PointerEvent} pointer @returns {boolean} It can scroll. */
function scrollNearEdge(row, { x, y }) {
  if (!row.classList.contains("scrolls")) return false;
  const { left, right, top, bottom } = row.getBoundingClientRect();
  /** @param {number} at @param {number} start @param {number} end */
  const pull = (at, start, end) =>
    (Number(at > end - EDGE) - Number(at < start + EDGE)) * SCROLL_PER_FRAME;
  row.scrollBy(pull(x, left, right), pull(y, top, bottom));
  return true;
}
