// Which control lies next in an arrow's direction.
import { frontmost } from "../ui/render.js";

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
/** A step to the side counts as so many steps ahead. */
const SIDE_COST = 3;

/**
 * Where an element lies for someone who looks that way: `near` to `far`, and `left` to `right`.
 * @param {Element} element @param {string} key
 */
function seen(element, key) {
  const { left, right, top, bottom } = (
    element.closest("label") ?? element
  ).getBoundingClientRect();
  if (key === "ArrowRight") return { near: left, far: right, left: top, right: bottom };
  if (key === "ArrowLeft") return { near: -right, far: -left, left: top, right: bottom };
  if (key === "ArrowDown") return { near: top, far: bottom, left, right };
  return { near: -bottom, far: -top, left, right };
}

/** @param {HTMLElement} control */
function isUsable(control) {
  return (
    control.tabIndex >= 0 &&
    control.offsetWidth > 0 &&
    !control.closest(":disabled, [inert], details:not([open]) > :not(summary)") &&
    getComputedStyle(control).visibility === "visible"
  );
}

/** @param {HTMLElement[]} controls @param {Element} focused @param {string} key */
function nearest(controls, focused, key) {
  const from = seen(focused, key);
  const costs = controls.map((control) => {
    const to = seen(control, key);
    if (to.near <= from.near + 1 || to.near + to.far <= 2 * from.far) return Infinity;
    const aside = Math.max(0, to.left - from.right, from.left - to.right);
    const offCentre = Math.abs(to.left + to.right - from.left - from.right);
    return to.near - from.far + SIDE_COST * aside + offCentre / 20;
  });
  const least = Math.min(...costs);
  return least < Infinity ? controls[costs.indexOf(least)] : undefined;
}

/** Moves the focus that way, or scrolls where there is text to read first. @param {HTMLElement} focused @param {string} key */
export function moveFocus(focused, key) {
  const front = frontmost();
  const all = /** @type {NodeListOf<HTMLElement>} */ (front.querySelectorAll(CONTROLS));
  const controls = [...all].filter(isUsable);
  const next = controls.includes(focused)
    ? nearest(controls, focused, key)
    : firstAfter(controls, focused);
  const way = { ArrowDown: 1, ArrowUp: -1 }[key];
  const gap = next ? seen(next, key).near - seen(focused, key).far : Infinity;
  if (way && gap > innerHeight * 0.75 && !(next && isInSight(next))) {
    const scroller = front === document.body ? document.documentElement : front;
    const before = scroller.scrollTop;
    scroller.scrollTop += (way * innerHeight) / 3;
    if (scroller.scrollTop !== before) return;
  }
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** A heading or a group has no place to start from. @param {HTMLElement[]} controls @param {Element} start */
function firstAfter(controls, start) {
  const from = start === document.body ? document.querySelector("main") : start;
  const follows = (/** @type {Node} */ control) =>
    (from?.compareDocumentPosition(control) ?? 0) & Node.DOCUMENT_POSITION_FOLLOWING;
  return controls.find(follows) ?? controls[0];
}

/** @param {Element} element */
function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
