import { play } from "../../shell/ui/sound.js";

/** A chirp that climbs, or a low "uh-oh" that falls. @param {boolean} happy */
export function speak(happy) {
  play(
    happy
      ? [659, 831, 988].map((pitch, n) => ({ pitch, to: pitch * 1.2, at: n * 0.11, length: 0.2 }))
      : [
          { pitch: 392, to: 370, length: 0.22, volume: 0.7 },
          { pitch: 311, to: 247, at: 0.26, length: 0.5, volume: 0.7 },
        ],
  );
}
