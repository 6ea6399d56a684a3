import { play, tone } from "../../shell/ui/sound.js";
import { sounds } from "../pieces/sounds.js";

const FIRST_PITCH = 440;
/** In semitones: each right answer in a row climbs one step of this scale. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

export const chimes = {
  /** @param {number} streak From 1. */
  right(streak) {
    const pitch = FIRST_PITCH * 2 ** (SCALE[Math.min(streak, SCALE.length) - 1] / 12);
    play([
      { pitch, length: 0.12, volume: 0.35 },
      { pitch: pitch * 1.5, at: 0.07, length: 0.25, volume: 0.35 },
    ]);
  },
  wrong: () => tone({ pitch: 260, to: 170, length: 0.3, volume: 0.45 }),
  finished: sounds.arrowTaken,
};
