import { h } from "../../shell/ui/dom.js";

/** A press that moves less than this is a tap. */
const SLOP = 8;
/** This near an end of a row that scrolls, a held card scrolls it. */
const EDGE = 56;
const SCROLL_PER_FRAME = 7;

/**
 * Lets the card that has the class `loose` be dragged.
 * @param {HTMLElement} mat @param {import("./row.js").Row} row
 * @param {(at: number | null) => void} hover The card is over another gap, or beside the row.
 * @param {(card: HTMLElement, from: DOMRect) => void} drop
 */
export function allowDrag(mat, row, hover, drop) {
  mat.addEventListener("pointerdown", (down) => {
    const card = /** @type {Element} */ (down.target).closest(".loose");
    if (!(card instanceof HTMLElement) || down.button !== 0 || !down.isPrimary) return;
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
      const at = row.gapAt(x + box.width / 2, y + box.height / 2);
      if (at !== over) hover(at);
      over = at;
    };
    const scroll = () => {
      if (press.signal.aborted) return;
      if (over !== null && scrollNearEdge(row.element, pointer)) follow();
      requestAnimationFrame(scroll);
    };
    /** @param {PointerEvent} event */
    const move = (event) => {
      if (event.pointerId !== down.pointerId) return;
      pointer = event;
      if (!held && Math.hypot(event.x - down.x, event.y - down.y) > SLOP) {
        // The card changes parent as it enters the row, which would end its own capture.
        mat.setPointerCapture(event.pointerId);
        held = lift(card);
        requestAnimationFrame(scroll);
      }
      follow();
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== down.pointerId) return;
      press.abort();
      if (!held) return;
      card.classList.remove("lifted");
      drop(card, held.getBoundingClientRect());
      held.remove();
    };
    addEventListener("pointermove", move, { signal: press.signal });
    addEventListener("pointerup", release, { signal: press.signal });
    addEventListener("pointercancel", release, { signal: press.signal });
  });
}

/** Hides a card, and returns a copy that floats above the page. @param {HTMLElement} card */
function lift(card) {
  const look = {
    class: card.closest(".ill-sideways") ? "ill-held ill-sideways" : "ill-held",
    "--card": getComputedStyle(card).getPropertyValue("--card"),
  };
  card.classList.add("lifted");
  return document.body.appendChild(h("div", look, card.children[0].cloneNode(true)));
}

/** @param {HTMLElement} row @param {PointerEvent} pointer @returns {boolean} It can scroll. */
function scrollNearEdge(row, { x, y }) {
  if (!row.classList.contains("scrolls")) return false;
  const { left, right, top, bottom } = row.getBoundingClientRect();
  /** @param {number} at @param {number} start @param {number} end */
  const pull = (at, start, end) =>
    (Number(at > end - EDGE) - Number(at < start + EDGE)) * SCROLL_PER_FRAME;
  row.scrollBy(pull(x, left, right), pull(y, top, bottom));
  return true;
}
