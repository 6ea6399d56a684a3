import { html } from "lit-html";
import { animate, calm } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { ARC_DEGREES, ARCS, pointAt } from "./wheel.js";

/** Lengths are in the wheel's measure: its radius is 100. */
const HOME = { x: 0, y: 6 };
const WIDTH = 50;
const RADIUS_IN_AN_ARC = 51;
/** Out by the rim, where the purple between two arcs is wide. */
const RADIUS_BETWEEN = 85;
const WANDER_MS = 9000;
export const FALL_MS = 1700;
const STEPS = 72;
const FLICK_PIXELS = 12;

/** @param {{x: number, y: number}} point */
const at = ({ x, y }) => ({ transform: `translate(${(100 * x) / WIDTH}%, ${(100 * y) / WIDTH}%)` });
/** @param {number} degrees */
const leaning = (degrees) => ({ transform: `rotate(${degrees}deg)` });
/** Keyframes, from a function of the share of time gone. @param {(gone: number) => Keyframe} frame */
const frames = (frame) => Array.from({ length: STEPS + 1 }, (_, step) => frame(step / STEPS));

/** Where the tip comes to rest; the same on every device. @param {{arc: number | null, number: number}} landing */
function restingPlace({ arc, number }) {
  if (arc !== null) return { degrees: arc * ARC_DEGREES, radius: RADIUS_IN_AN_ARC };
  return { degrees: (((number * 5) % ARCS) + 0.5) * ARC_DEGREES, radius: RADIUS_BETWEEN };
}

const PICTURE = html`<div class="sv-top" aria-hidden="true">
  <div class="sv-top-body">
    <svg viewBox="0 0 50 56">
      <path d="M1 24C1 38 18 42 25 55C32 42 49 38 49 24Z" />
      <path d="M20 48Q25 50 30 48L25 55Z" />
    </svg>
    <div class="sv-top-face"><div class="sv-top-disc"></div></div>
    <svg viewBox="0 0 50 56"><path d="M22 23V8a4.5 4.5 0 1 1 6 0V23q-3 3-6 0Z" /></svg>
  </div>
</div>`;

/** The spinning top, to be put in a box that a wheel's picture fills. */
export class Top {
  element = element(PICTURE);
  #body = /** @type {HTMLElement} */ (this.element.querySelector(".sv-top-body"));
  #disc = /** @type {HTMLElement} */ (this.element.querySelector(".sv-top-disc"));
  /** The way in which the last flick sent it. */
  #heading = 0;
  #posed = "";

  /** A `pointerdown` listener that sends the top the way of a flick. @param {() => void} spin */
  onFlick(spin) {
    return (/** @type {PointerEvent} */ down) => {
      const button = /** @type {HTMLElement} */ (down.currentTarget);
      button.setPointerCapture(down.pointerId);
      button.onpointerup = (up) => {
        button.onpointerup = null;
        const [x, y] = [up.x - down.x, up.y - down.y];
        if (Math.hypot(x, y) < FLICK_PIXELS) return;
        this.#heading = (Math.atan2(x, -y) * 180) / Math.PI;
        spin();
      };
    };
  }

  /** Upright in the middle. */
  stand() {
    this.#pose("standing", HOME, 0);
  }

  /** It wanders in loops that are drawn before the landing exists, and so cannot tell it. */
  whirl() {
    if (this.element.dataset.state === "whirling") return;
    this.#pose("whirling", HOME, 0);
    const loop = { duration: WANDER_MS, iterations: Infinity, easing: "linear" };
    const rosette = frames((gone) => {
      const { x, y } = pointAt(this.#heading + gone * 720, 34 * Math.sin(gone * Math.PI * 5));
      return at({ x: x + HOME.x, y: y + HOME.y });
    });
    const sway = { ...loop, duration: 420, direction: /** @type {const} */ ("alternate") };
    animate(this.element, rosette, loop);
    animate(this.#body, [leaning(-5), leaning(5)], { ...sway, easing: "ease-in-out" });
    animate(this.#disc, [leaning(0), leaning(360)], { ...loop, duration: 260 });
  }

  /** Lying with its tip where it landed. @param {{arc: number | null, number: number}} landing */
  lie(landing) {
    const { degrees, radius } = restingPlace(landing);
    this.#pose("lying", pointAt(degrees, radius), degrees - 180);
  }

  /** Swings out, wobbles ever wider and topples. @param {{arc: number | null, number: number}} landing */
  async fall(landing, duration = FALL_MS) {
    const { e, f } = new DOMMatrix(getComputedStyle(this.element).transform);
    const unit = this.element.offsetWidth / WIDTH || 1;
    const { degrees, radius } = restingPlace(landing);
    this.lie(landing);
    if (calm()) return;
    const spiral = frames((gone) => {
      const left = (1 - gone) ** 2;
      const { x, y } = pointAt(degrees - 480 * left, radius * (1 - left));
      return at({ x: x + (e / unit) * left ** 2, y: y + (f / unit) * left ** 2 });
    });
    const wobble = frames((gone) => {
      const toppled = Math.max(0, (gone - 0.65) / 0.35);
      const down = toppled * toppled * (3 - 2 * toppled);
      return leaning(55 * gone * Math.sin(gone * 30) * (1 - down) + (degrees - 180) * down);
    });
    const timing = { duration, easing: "linear" };
    await Promise.all([
      animate(this.element, spiral, timing),
      animate(this.#body, wobble, timing),
      animate(this.#disc, [leaning(-1800), leaning(0)], { ...timing, easing: "ease-out" }),
    ]);
  }

  /** @param {string} state @param {{x: number, y: number}} point @param {number} lean */
  #pose(state, point, lean) {
    // Asking for its motions works out the page's styles, in the middle of a frame.
    const pose = JSON.stringify([state, point, lean]);
    if (pose === this.#posed) return;
    this.#posed = pose;
    const mayMove = this.element.dataset.state !== "standing";
    if (mayMove)
      for (const motion of this.element.getAnimations({ subtree: true })) motion.cancel();
    this.element.dataset.state = state;
    Object.assign(this.element.style, at(point));
    Object.assign(this.#body.style, leaning(lean));
  }
}
