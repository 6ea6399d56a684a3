import { play, tone } from "../../shell/ui/sound.js";

const MIDDLE_C = 262;
/** A share this much larger sounds an octave higher, so a broken row can be heard. */
const POINTS_PER_OCTAVE = 20;

/** @param {number[]} pitches @param {number} step In seconds. */
function run(pitches, step) {
  play(pitches.map((pitch, n) => ({ pitch, at: n * step, length: step * 2.5, volume: 0.4 })));
}

export const sounds = {
  tried: () => tone({ pitch: 520, to: 620, length: 0.06, volume: 0.25 }),
  placed: () => tone({ pitch: 220, to: 110, length: 0.1, volume: 0.7 }),
  yourTurn: () => run([587, 784], 0.1),
  doubted: () => run([196, 185, 147], 0.13),
  /** @param {number} share */
  poured(share) {
    const to = MIDDLE_C * 2 ** (share / POINTS_PER_OCTAVE);
    tone({ pitch: to * 0.8, to, length: 0.3, wave: "sine" });
  },
  broken: () => tone({ pitch: 170, to: 70, length: 0.35, volume: 0.35, wave: "sawtooth" }),
  arrowTaken: () => run([523, 659, 784, 1047], 0.08),
};
