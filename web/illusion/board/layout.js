/**
 * How large the cards can be, and where they lie. The row runs "along" the screen's long side,
 * and each line of it has the arrow's rail beside it, "across". All lengths are in pixels.
 *
 * @typedef {object} Room
 * @property {number} along
 * @property {number} across
 * @property {boolean} sideways The row runs down the screen, with the pile across from it.
 * @property {number} rail The width of the rail, which is that of a gap's button.
 */

/** As in card.css. */
const LONG = 1.368;
/** Rather than shrink below this, a row scrolls. */
const LEGIBLE = 96;
const SMALLEST = 48;
const LARGEST_IN_RAILS = 6.5;
const NARROWEST_PILE_IN_RAILS = 3;
const MOST_LINES = 4;
/** One line is easier to read, so another must make the cards this much larger. */
const WORTH_A_LINE = 1.18;

export class Layout {
  /** @param {Room} room @param {number} slots @param {number} lines @param {number} short */
  constructor(room, slots, lines, short) {
    this.sideways = room.sideways;
    this.rail = room.rail;
    this.slots = slots;
    this.perLine = Math.ceil(slots / lines);
    this.lines = Math.ceil(slots / this.perLine);
    this.short = short;
    this.long = short * LONG;
    this.seam = Math.round(short * 0.07);
    this.pitch = short + this.seam;
    this.linePitch = this.rail + this.long + this.seam;
    this.breadth = this.lines * this.linePitch;
    const pile = room.sideways ? this.long + room.across / 22 : short + room.rail;
    this.pile = Math.max(pile, NARROWEST_PILE_IN_RAILS * room.rail);
    const along = room.along - (room.sideways ? 0 : this.pile);
    // The first and last gap overhang by half a rail, and the arrow's head needs as much again.
    const needed = this.perLine * this.pitch + 1.5 * this.rail;
    this.scrolls = needed > along;
    this.length = Math.max(needed, along);
    this.start = (this.length - needed + this.rail) / 2;
    this.spare = room.across - (room.sideways ? this.pile : 0) - this.breadth;
    this.fitsAcross = this.spare >= 0;
  }

  /** Where a slot's stretch of the rail begins. @param {number} slot */
  at(slot) {
    const line = Math.min(Math.floor(slot / this.perLine), this.lines - 1);
    return {
      along: this.start + (slot - line * this.perLine) * this.pitch,
      across: line * this.linePitch,
    };
  }

  /** The slot nearest to a point. @param {number} along @param {number} across */
  slotAt(along, across) {
    const line = clamp(Math.floor(across / this.linePitch), this.lines - 1);
    const place = clamp(Math.floor((along - this.start) / this.pitch), this.perLine - 1);
    return Math.min(line * this.perLine + place, this.slots - 1);
  }
}

/** @param {number} index @param {number} last */
function clamp(index, last) {
  return Math.max(0, Math.min(index, last));
}

/** The best layout for so many cards. @param {Room} room @param {number} slots */
export function layOut(room, slots) {
  /** @param {number} lines @param {(layout: Layout) => boolean} fits */
  const largest = (lines, fits) => {
    let short = Math.floor(room.rail * LARGEST_IN_RAILS);
    while (short > SMALLEST && !fits(new Layout(room, slots, lines, short))) short--;
    return new Layout(room, slots, lines, short);
  };
  const worth = (/** @type {Layout} */ { short, lines }) => short / WORTH_A_LINE ** lines;
  const scrolling = largest(1, (layout) => layout.fitsAcross && layout.short <= LEGIBLE);
  const whole = Array.from({ length: MOST_LINES }, (_, extra) =>
    largest(extra + 1, (layout) => layout.fitsAcross && !layout.scrolls),
  ).filter((layout) => layout.fitsAcross && layout.short >= scrolling.short);
  return whole.sort((a, b) => worth(b) - worth(a))[0] ?? scrolling;
}
