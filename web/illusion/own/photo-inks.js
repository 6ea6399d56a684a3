// From a photo's pixels to the four colours and white.
//
// A shadow changes how bright a thing is, but hardly its hue or saturation. So those two decide,
// once the paper's own tint has been taken out.
import { blankGrid, INKS } from "./grid.js";
import { blurred, voted, withoutSpecks } from "./tidy.js";

const [WHITE, RED, YELLOW, GREEN, BLUE] = INKS.keys();
/** Each ink, with the hue at which it ends. Orange and purple are split between their neighbours. */
const HUES = [
  [30, RED],
  [72, YELLOW],
  [182, GREEN],
  [290, BLUE],
  [360, RED],
];
export const USUAL_WHITENESS = 0.35;
/** What is darker than this part of the paper is a black line, and gets the darkest ink. */
const BLACK = 0.26;
/** So is what is darker than this part of its surroundings, as no edge of a shadow is. */
const DARK_LINE = 0.5;
/** Paper is the brightest of what is this grey; or this much more, if its tint is a lamp's. */
const GREY = 0.2;
const LAMPLIT = 0.42;
/** A crayon leaves much of the paper bare, so this much colour counts as all. */
const CRAYONED = 0.34;
const SMALLEST_PATCH = 24;

/** In degrees. @param {number} r @param {number} g @param {number} b */
function hueOf(r, g, b) {
  const most = Math.max(r, g, b);
  const range = most - Math.min(r, g, b) || 1;
  const sixths =
    most === r ? (g - b) / range + 6 : most === g ? (b - r) / range + 2 : (r - g) / range + 4;
  return (sixths * 60) % 360;
}

/** The paper's red, green and blue; a plain white if none is in the picture. @param {Float32Array[]} channels */
function paperIn([reds, greens, blues]) {
  const pale = [];
  let brightest = 1;
  for (let at = 0; at < reds.length; at += 7) {
    const pixel = [reds[at], greens[at], blues[at]];
    const [least, most] = [Math.min(...pixel), Math.max(...pixel)];
    const isWarm = Math.abs(hueOf(reds[at], greens[at], blues[at]) - 42) < 20;
    if (most - least < most * (isWarm ? LAMPLIT : GREY)) pale.push({ pixel, least, most });
    brightest = Math.max(brightest, most);
  }
  const lit = pale.filter(({ most }) => most > brightest / 2).sort((a, b) => b.least - a.least);
  const best = lit.slice(0, Math.ceil(lit.length / 3));
  if (best.length < reds.length / 700) return [brightest, brightest, brightest];
  return [0, 1, 2].map((n) => best.reduce((sum, { pixel }) => sum + pixel[n], 0) / best.length);
}

/**
 * @param {Uint8ClampedArray} pixels red, green, blue and opacity for each cell
 * @param {number} whiteness from 0 to 1 @returns {import("./grid.js").Grid}
 */
export function inksOf(pixels, whiteness) {
  const channels = [0, 1, 2].map((n) =>
    blurred(
      blankGrid().map((_, at) => pixels[4 * at + n]),
      1,
    ),
  );
  const paper = paperIn(channels);
  // With little white wanted, a pale thing keeps its tint.
  const [top, trust] = [Math.max(...paper), Math.min(1, whiteness / USUAL_WHITENESS)];
  const gains = paper.map((part) => 1 / (top + (part - top) * trust));
  const leastSaturation = 0.02 + 0.42 * whiteness;
  const light = blankGrid().map((_, at) =>
    Math.max(pixels[4 * at], pixels[4 * at + 1], pixels[4 * at + 2]),
  );
  const around = blurred(light, 8);
  const grainy = blankGrid().map((_, at) => {
    const r = channels[0][at] * gains[0];
    const g = channels[1][at] * gains[1];
    const b = channels[2][at] * gains[2];
    const most = Math.max(r, g, b);
    // The dark has more noise, which must not pass for colour.
    if ((most - Math.min(r, g, b)) / (most + 0.1) < leastSaturation) {
      const darkness = Math.min(most / BLACK, light[at] / around[at] / DARK_LINE);
      return darkness < 1 + USUAL_WHITENESS - whiteness ? BLUE : WHITE;
    }
    const hue = hueOf(r, g, b);
    return HUES.find(([end]) => hue <= end)?.[1] ?? RED;
  });
  return withoutSpecks(voted(voted(grainy, 2, CRAYONED), 2, 0.5), SMALLEST_PATCH);
}
