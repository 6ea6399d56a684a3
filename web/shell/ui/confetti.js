import { html } from "lit-html";
import { cssVars } from "./css-vars.js";
import { animate, calm } from "./motion.js";
import { element } from "./render.js";
import { play } from "./sound.js";
import "./confetti.css";

const SCRAPS = 70;
const COLOURS = [
  "--accent",
  "--paper",
  "--badge-0",
  "--badge-1",
  "--badge-2",
  "--badge-3",
  "--accent-light",
];
const FANFARE = [392, 523, 659, 784, 659, 784, 1047];
const FINALE = [1047, 880, 988, 1047, 1175, 1319, 1568];

/** @param {number} reach */
const spread = (reach) => (Math.random() - 0.5) * 2 * reach;

/**
 * A fanfare, and paper that bursts up and flutters down.
 * @param {HTMLElement} over @param {boolean} [isGrand] a longer fanfare, and three bursts
 */
export async function cheer(over, isGrand) {
  const tune = isGrand ? [...FANFARE, ...FINALE] : FANFARE;
  play(
    tune.map((pitch, n) => ({ pitch, at: n * 0.13, length: n === tune.length - 1 ? 0.8 : 0.2 })),
  );
  for (let left = isGrand ? 3 : 1; left && over.isConnected; left--) await burst(over);
}

/** @param {HTMLElement} over */
async function burst(over) {
  if (calm()) return;
  const layer = element(html`<div class="confetti" aria-hidden="true"></div>`);
  over.append(layer);
  const falls = Array.from({ length: SCRAPS }, (_, n) => {
    const scrap = element(
      html`<i ${cssVars({ "--scrap": `var(${COLOURS[n % COLOURS.length]})` })}></i>`,
    );
    const [x, turn] = [spread(48), spread(900)];
    layer.append(scrap);
    const path = [
      { transform: "translate(0, 0) scale(0)", easing: "ease-out" },
      {
        transform: `translate(${x * 0.8}vw, ${spread(22) - 20}vh) rotate(${turn / 3}deg)`,
        offset: 0.2,
        easing: "ease-in",
      },
      { transform: `translate(${x}vw, 75vh) rotate(${turn}deg) rotateX(${spread(900)}deg)` },
    ];
    return animate(scrap, path, {
      duration: 3200 + spread(900),
      delay: n * 8,
      easing: "linear",
      fill: "both",
    });
  });
  await Promise.all(falls);
  layer.remove();
}
