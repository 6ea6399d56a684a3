const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function calm() {
  return reduced.matches;
}

/**
 * Resolves when the motion ends or is cancelled; at once when calm or out of sight.
 * @param {Element} element @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} [options]
 * @returns {Promise<void>}
 */
export async function animate(element, keyframes, options = {}) {
  const given = typeof options === "number" ? { duration: options } : options;
  const instant = calm() || document.hidden;
  const skip = instant ? { duration: 0, delay: 0, endDelay: 0, iterations: 1 } : {};
  const motion = element.animate(keyframes, { duration: 360, easing: EASE, ...given, ...skip });
  if (instant) return;
  // A tab that is hidden meanwhile draws no frames, and would never report the end.
  const end = Number(motion.effect?.getComputedTiming().endTime);
  const overdue = Number.isFinite(end) ? [wait(end + 500)] : [];
  await Promise.race([motion.finished.catch(() => {}), ...overdue]);
}

let isInFrame = false;

/** @returns {Promise<void>} */
function startOfFrame() {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      isInFrame = true;
      setTimeout(() => {
        isInFrame = false;
      });
      resolve();
    }),
  );
}

/** Gives what follows a frame of its own, between two parts of work that would make one late. */
export async function nextFrame() {
  if (calm() || document.hidden) return;
  // Between two frames, the coming one is still to draw what went before.
  const start = isInFrame ? startOfFrame() : startOfFrame().then(startOfFrame);
  await Promise.race([start, wait(250)]);
}

/** Time to read, so it passes even when calm. @param {number} ms @returns {Promise<void>} */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, document.hidden ? 0 : ms));
}

/**
 * Flies a piece, which must not be on the page, from one box to another, and then removes it.
 * It is laid out at the size of `to`. `arc` lifts the path by so many pixels; `spin` is in degrees.
 * @param {HTMLElement | SVGElement} piece @param {Element | DOMRect} from @param {Element | DOMRect} to
 * @param {KeyframeAnimationOptions & {arc?: number, spin?: number}} [options]
 */
export async function fly(piece, from, to, { arc = 0, spin = 0, ...options } = {}) {
  const [a, b] = [from, to].map((at) => (at instanceof Element ? at.getBoundingClientRect() : at));
  if (calm() || !b.width) return;
  const x = a.x + a.width / 2 - b.x - b.width / 2;
  const y = a.y + a.height / 2 - b.y - b.height / 2;
  const scale = Math.min(a.width / b.width, a.height / b.height) || 1;
  const box = { left: `${b.x}px`, top: `${b.y}px`, width: `${b.width}px`, height: `${b.height}px` };
  Object.assign(piece.style, box, { position: "fixed", zIndex: 20, pointerEvents: "none" });
  piece.setAttribute("aria-hidden", "true");
  document.body.append(piece);
  const path = [1, 0.75, 0.5, 0.25, 0].map((left) => ({
    transform: `translate(${x * left}px, ${y * left - 4 * arc * left * (1 - left)}px)
      rotate(${spin * left}deg) scale(${1 + (scale - 1) * left})`,
  }));
  await animate(piece, path, { duration: 600, easing: "ease-in-out", fill: "both", ...options });
  piece.remove();
}
