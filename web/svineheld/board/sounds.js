import { play } from "../../shell/ui/sound.js";

/** @import {Note} from "../../shell/ui/sound.js" */

/** @param {number[]} pitches @param {number} gap @returns {Note[]} */
const tune = (pitches, gap) => pitches.map((pitch, n) => ({ pitch, at: n * gap, length: gap * 2 }));

/** @param {number} at @returns {Note[]} */
const oink = (at) => [
  { pitch: 150, to: 290, at, length: 0.12, wave: "sawtooth" },
  { pitch: 270, to: 110, at: at + 0.07, length: 0.16, wave: "sawtooth" },
];

/** @param {number[]} times @returns {Note[]} */
const knocks = (times) => times.map((at) => ({ pitch: 420 - at * 160, at, length: 0.06 }));

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  turn: tune([587, 784], 0.08),
  whirl: [{ pitch: 160, to: 720, length: 0.7 }],
  chip: tune([1500, 1900], 0.03),
  tick: [{ pitch: 1000, length: 0.04 }],
  wobble: knocks([0, 0.3, 0.56, 0.78, 0.97, 1.13, 1.26, 1.37]),
  topple: knocks([0, 0.2, 0.37, 0.51, 0.62, 0.71]),
  win: tune([523, 659, 784, 1047], 0.08),
  miss: [{ pitch: 220, to: 130, length: 0.3 }],
  part: [{ pitch: 330, to: 880, length: 0.1, wave: "sine" }],
  raid: [{ pitch: 700, to: 1500, length: 0.35, wave: "sawtooth", volume: 0.25 }, ...oink(0.3)],
  whole: [...oink(0), ...oink(0.3), ...oink(0.75)],
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  play(SOUNDS[name]);
}
