import { preference } from "../preferences.js";

/**
 * @typedef {object} Note Times are in seconds.
 * @property {number} pitch in hertz
 * @property {number} [to] a pitch to slide to
 * @property {number} [at] its delay
 * @property {number} [length]
 * @property {number} [volume] from 0 to 1
 * @property {OscillatorType} [wave]
 */

const LOUDEST = 0.3;
const SILENT = 0.0001;

/** @type {AudioContext | undefined} */
let audio;

// A browser allows sound only after a tap or a key, and suspends it again when a phone sleeps.
function unlock() {
  if (!globalThis.AudioContext || !preference("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, unlock);

/** Plays a note, unless sound is off or still locked. @param {Note} note */
export function tone({ pitch, to, at = 0, length = 0.15, volume = 0.5, wave = "triangle" }) {
  if (audio?.state !== "running" || !preference("sound") || document.hidden) return;
  const start = audio.currentTime + at;
  const voice = new OscillatorNode(audio, { type: wave });
  voice.frequency.setValueAtTime(pitch, start);
  if (to) voice.frequency.exponentialRampToValueAtTime(to, start + length);
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(SILENT, start);
  level.gain.linearRampToValueAtTime(volume * LOUDEST + SILENT, start + Math.min(0.01, length / 4));
  level.gain.exponentialRampToValueAtTime(SILENT, start + length);
  voice.connect(level).connect(audio.destination);
  voice.start(start);
  voice.stop(start + length);
}

/** @param {Note[]} notes */
export function play(notes) {
  for (const note of notes) tone(note);
}
