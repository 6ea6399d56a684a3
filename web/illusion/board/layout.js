/**
 * How large the cards can be, and where they lie. The row runs "along" the screen's long side,
 * and each line of it has the arrow's rail beside it, "across". All lengths are in pixels.
 *
 * @typedef {object} Room
 * @property {number} along
 * @property {number} across
 * @property {boolean} sideways The row runs down the screen, with the pile across from it.
 * @property {number} rail The width of the rail, which is that of a gap's button.
 * @property {number} words The height of a line of words at the row's ends.
 */

/** As in card.css. */
const LONG = 1.368;
/** Rather than shrink below this, a row scrolls. */
const LEGIBLE = 96;
/** Larger cards would leave too few of a scrolling row in sight. */
const LARGEST_SCROLLING = 116;
const SMALLEST = 48;
const LARGEST_IN_RAILS = 9;
const NARROWEST_PILE_IN_RAILS = 3;
const NARROWEST_BUTTONS_IN_RAILS = 2.6;
const MOST_LINES = 4;
/** One line is easier to read, so another must make the cards this much larger. */
const WORTH_A_LINE = 1.15;

export class Layout {
  /**
   * @param {Room} room @param {number} slots @param {number} lines @param {number} short
   * @param {boolean} shares The pile reaches over the spare slot, since the next card is only ever
   *   in one of them. That slot is the first of a row that runs down, and else the last.
   */
  constructor(room, slots, lines, short, shares) {
    this.sideways = room.sideways;
    this.rail = room.rail;
    this.slots = slots;
    this.shares = shares;
    this.perLine = Math.ceil(slots / lines);
    this.lines = Math.ceil(slots / this.perLine);
    this.short = short;
    this.long = short * LONG;
    this.seam = Math.round(short * 0.045);
    this.pitch = short + this.seam;
    this.linePitch = this.rail + this.long + this.seam;
    this.breadth = this.lines * this.linePitch;
    this.pile = pileColumn(room, this);
    const along = room.along - takenFromRow(room, this);
    // The first and last gap overhang by half a rail, and the arrow's head needs as much again.
    const needed = this.perLine * this.pitch + 1.5 * this.rail;
    this.scrolls = needed > along;
    this.length = Math.max(needed, along);
    this.start = (this.length - needed + this.rail) / 2;
    this.spare = room.across - (room.sideways ? this.pile : 0) - this.breadth;
    // Above a row that runs across, "Take it back" needs room when the pile's is taken.
    this.fitsAcross = this.spare >= (shares && !room.sideways ? this.rail * 0.6 : 0);
  }

  /** How far the cards lie from their slots while the spare one is empty, in pitches. */
  get shift() {
    if (this.shares) return this.sideways ? 1 : 0;
    return this.lines === 1 && !this.scrolls ? 0.5 : 0;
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
    // A card let go on a gap's button, or on the middle of the slot that it opens, lands there.
    const pitches = (along - this.start) / this.pitch + (0.5 - this.shift) / 2;
    const place = clamp(Math.floor(pitches), this.perLine - 1);
    return Math.min(line * this.perLine + place, this.slots - 1);
  }
}

/** The width of the column that has the pile. @param {Room} room @param {Layout} layout */
function pileColumn({ sideways, across, rail }, { shares, short, long, breadth }) {
  const whole = sideways ? long + across / 22 : short + rail * (shares ? 0.4 : 1);
  if (!(shares && sideways)) return Math.max(whole, NARROWEST_PILE_IN_RAILS * rail);
  return Math.max(Math.min(whole, Math.floor(across - breadth)), NARROWEST_BUTTONS_IN_RAILS * rail);
}

/** What the pile, or the words at the ends, take of the row's length. @param {Room} room @param {Layout} layout */
function takenFromRow({ sideways, words }, { shares, pile }) {
  if (shares) return 0;
  return sideways ? 2 * words : pile;
}

/** @param {number} index @param {number} last */
function clamp(index, last) {
  return Math.max(0, Math.min(index, last));
}

/** The best layout for so many cards. @param {Room} room @param {number} slots */
export function layOut(room, slots) {
  /** @param {number} lines @param {boolean} shares @param {(layout: Layout) => boolean} fits */
  const largest = (lines, shares, fits) => {
    let short = Math.floor(room.rail * LARGEST_IN_RAILS);
    while (short > SMALLEST && !fits(new Layout(room, slots, lines, short, shares))) short--;
    return new Layout(room, slots, lines, short, shares);
  };
  const isWhole = (/** @type {Layout} */ { fitsAcross, scrolls }) => fitsAcross && !scrolls;
  const worth = (/** @type {Layout} */ { short, lines }) => short / WORTH_A_LINE ** lines;
  const scrolling = largest(1, false, (one) => one.fitsAcross && one.short <= LARGEST_SCROLLING);
  const whole = Array.from({ length: MOST_LINES }, (_, more) => largest(more + 1, false, isWhole));
  // Large text does not fit beside the rail's ends.
  if (!room.sideways || room.words < room.rail * 0.75) whole.push(largest(1, true, isWhole));
  const legible = Math.min(LEGIBLE, scrolling.short);
  const fitting = whole.filter((layout) => isWhole(layout) && layout.short >= legible);
  return fitting.sort((a, b) => worth(b) - worth(a))[0] ?? scrolling;
}
