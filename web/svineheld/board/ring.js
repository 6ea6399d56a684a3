import { html, render, svg } from "lit-html";
import { element } from "../../shell/ui/render.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{arrows: Point[], degrees?: number, trail?: string}} Way */

const ARROW = "M-9-4.5H-1V-9.5L10 0-1 9.5V4.5H-9Z";
const ARROW_LENGTH = 20;
/** The arrow's length, as a share of the board's shorter side. */
const ARROW_SHARE = 0.042;
/** Between small seats, a longer arrow would reach the pigs. */
const MOST_OF_A_SEAT = 0.14;
const SHORTEST_ARROW = 12;

/** The places of a grid that is filled row by row, clockwise from the top left. @param {number} count @param {number} columns */
function clockwise(count, columns) {
  const places = [...Array(count).keys()];
  const [top, rest] = [places.slice(0, columns), places.slice(columns)];
  const right = rest.filter((at) => at % columns === columns - 1);
  return [...top, ...right, ...rest.filter((at) => !right.includes(at)).reverse()];
}

/** Stands a group's seats clockwise. @param {Element} group @param {boolean} isBelowRivals */
function arrange(group, isBelowRivals) {
  const seats = /** @type {HTMLElement[]} */ ([...group.children]);
  const columns = countColumns(seats);
  const places = clockwise(seats.length, columns);
  // The rivals' row ends on the right, so the hands go on from there.
  if (isBelowRivals && columns === seats.length) places.reverse();
  else if (isBelowRivals) places.push(...places.splice(0, columns - 1));
  for (const [at, seat] of seats.entries()) seat.style.order = String(places[at]);
}

/** @param {HTMLElement[]} seats */
function countColumns(seats) {
  const tops = seats.map((seat) => seat.offsetTop);
  return tops.filter((top) => top === Math.min(...tops)).length;
}

/** Where a line from inside a box, with this direction, leaves it. @param {DOMRect} box @param {Point} from @param {Point} way */
function exit(box, from, way) {
  const across = ((way.x > 0 ? box.right : box.left) - from.x) / way.x;
  const down = ((way.y > 0 ? box.bottom : box.top) - from.y) / way.y;
  const length = Math.min(Math.abs(across), Math.abs(down));
  return { x: from.x + way.x * length, y: from.y + way.y * length };
}

/**
 * The way from one box to another: level or upright, if they face each other.
 * @param {DOMRect} one @param {DOMRect} other @param {number} aside to the left
 * @param {number} size an arrow's
 * @returns {Way}
 */
function across(one, other, aside, size) {
  /** @param {"left" | "top"} low @param {"right" | "bottom"} high */
  const middles = (low, high) => {
    const [from, to] = [Math.max(one[low], other[low]), Math.min(one[high], other[high])];
    return [one, other].map((box) => (to - from > 40 ? from + to : box[low] + box[high]) / 2);
  };
  const [xs, ys] = [middles("left", "right"), middles("top", "bottom")];
  const angle = Math.atan2(ys[1] - ys[0], xs[1] - xs[0]);
  const way = { x: Math.cos(angle), y: Math.sin(angle) };
  const [start, end] = [0, 1].map((at) => ({
    x: xs[at] + way.y * aside,
    y: ys[at] - way.x * aside,
  }));
  const back = { x: -way.x, y: -way.y };
  const [from, to] = [exit(one, start, way), exit(other, end, back)];
  const degrees = (angle * 180) / Math.PI;
  if (Math.hypot(to.x - from.x, to.y - from.y) < size * 3) {
    return { arrows: [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }], degrees };
  }
  return { arrows: [from, to], degrees, trail: `M${from.x} ${from.y}L${to.x} ${to.y}` };
}

/** As the hands on a shared phone are. @param {DOMRect[]} boxes */
function areStrips(...boxes) {
  return boxes.every(({ x, width, height }) => x === boxes[0].x && width > height * 3.5);
}

/** Clear of the chips. From the last strip it goes out below, and comes in above the first. @param {DOMRect} one @param {DOMRect} other @returns {Way} */
function downTheStrips(one, other) {
  const ys = other.y > one.y ? [other.top - 3] : [one.bottom - 3, other.top - 3];
  return { arrows: ys.map((y) => ({ x: one.x + one.width * 0.27, y })), degrees: 90 };
}

/** Stands the seats in playing order, and draws an arrow from each to the one that it may raid. */
export class Ring {
  /** The trails lie under the pieces, and their arrows over them. */
  layers = ["sv-trails", "sv-arrows"].map((name) =>
    element(html`<svg class=${name} aria-hidden="true"></svg>`),
  );
  #board;
  #neighbours;
  #observer = new ResizeObserver(() => this.#draw());

  /** @param {HTMLElement} board @param {number[]} neighbours */
  constructor(board, neighbours) {
    this.#board = board;
    this.#neighbours = neighbours;
  }

  /** Call it once the seats are on the board. */
  follow() {
    for (const part of this.#board.querySelectorAll(".sv-seat, .sv-centre")) {
      this.#observer.observe(part);
    }
  }

  #draw() {
    const board = this.#board;
    const [rivals, hands] = board.querySelectorAll(".sv-rivals, .sv-hands");
    arrange(rivals, false);
    arrange(hands, rivals.childElementCount > 0);
    const origin = board.getBoundingClientRect();
    const boxes = this.#neighbours.map((_, seat) => {
      const card = /** @type {Element} */ (board.querySelector(`[data-seat="${seat}"]`));
      const { x, y, width, height } = card.getBoundingClientRect();
      return new DOMRect(x - origin.x, y - origin.y, width, height);
    });
    const wanted = Math.max(ARROW_LENGTH, Math.min(origin.width, origin.height) * ARROW_SHARE);
    const sides = boxes.flatMap(({ width, height }) => [width, height]).filter(Boolean);
    const size = Math.min(wanted, Math.max(SHORTEST_ARROW, Math.min(...sides) * MOST_OF_A_SEAT));
    const ways = this.#neighbours.map((next, seat) => {
      const [one, other] = [boxes[seat], boxes[next]];
      if (!one.width || !other.width) return { arrows: [] };
      if (areStrips(one, other)) return downTheStrips(one, other);
      // Two seats point at each other, so their ways must lie apart.
      const aside = boxes.length === 2 ? Math.min(one.width, other.width, one.height) * 0.3 : 0;
      return across(one, other, aside, size);
    });
    const trails = ways.map((/** @type {Way} */ { trail }) => trail && svg`<path d=${trail} />`);
    const arrows = ways.flatMap((/** @type {Way} */ { arrows, degrees }, seat) =>
      arrows.map(({ x, y }) => {
        const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${size / ARROW_LENGTH})`;
        return svg`<path data-from=${seat} d=${ARROW} transform=${transform} />`;
      }),
    );
    render(trails, this.layers[0]);
    render(arrows, this.layers[1]);
  }
}

/** A seat's grid area where all stand round the wheel: up the left side, and down the right. @param {number} seat @param {number} seats */
export function placeRoundWheel(seat, seats) {
  const onLeft = Math.floor(seats / 2);
  const [column, count, at] =
    seat < onLeft ? [1, onLeft, onLeft - 1 - seat] : [3, seats - onLeft, seat - onLeft];
  const rows = 6 / count;
  return `${2 + at * rows} / ${column} / span ${rows}`;
}
