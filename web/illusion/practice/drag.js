/** A press that moves less than this is a tap. */
const SLOP = 12;

/**
 * Lets a card follow a finger, and drops it in the nearest gap.
 * @param {PointerEvent} down @param {(at: number) => void} drop
 */
export function drag(down, drop) {
  const card = /** @type {HTMLElement} */ (down.currentTarget);
  const gaps = [...(card.closest(".ill-practice")?.querySelectorAll(".ill-try") ?? [])];
  card.setPointerCapture(down.pointerId);
  card.onpointermove = ({ x, y }) => {
    card.style.translate = `${x - down.x}px ${y - down.y}px`;
  };
  card.onpointerup = ({ x, y }) => {
    const distances = gaps.map((gap) => {
      const box = gap.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    });
    if (Math.hypot(x - down.x, y - down.y) > SLOP) drop(distances.indexOf(Math.min(...distances)));
  };
  card.onlostpointercapture = () => {
    Object.assign(card, { onpointermove: null, onpointerup: null });
    card.style.translate = "";
  };
}
