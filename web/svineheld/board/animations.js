import { subjectName } from "../../shell/names.js";
import { list, t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { animate, calm, nextFrame, wait } from "../../shell/ui/motion.js";
import { colourName } from "../pieces/chip.js";
import { partName } from "../pieces/pig.js";
import { FALL_MS } from "../pieces/top.js";
import { Flights } from "./flights.js";
import { sound } from "./sounds.js";
import { landingWords, luckWords, raidWords, revealWords, sparedWords } from "./words.js";

/** @import {Chips, GameView, Landing, Raided} from "../view.js" */

const READING_MS = 1100;
const LONG_READING_MS = 2400;
/** Where the top does not wait, nor does the table. The landing stays on show while the parts fly. */
const BRISK = { fall: 800, reading: 0, longReading: 1200 };
const EASY = { fall: FALL_MS, reading: READING_MS, longReading: LONG_READING_MS };
const DANCE_MS = 2200;
const BETWEEN_PARTS_MS = 140;
const GLANCE_MS = 100;

const POUNCE = {
  transform: ["none", "translateX(12%)", "translate(-75%, -14%) rotate(-8deg)", "none"],
};
const GLOAT = { transform: ["none", "translateY(-14%) rotate(6deg)", "none"] };
const RETREAT = { transform: ["none", "translateX(130%)"] };

/** @param {GameView} view */
const latestSpin = ({ game }) => game.landing ?? game.last_spin;

/** @param {GameView} view @param {Chips} told @param {Chips} bets */
function tellThrows(view, told, bets) {
  for (const [seat, bet] of bets.entries()) {
    if (!bet || told[seat]) continue;
    sound("chip");
    announce(
      t("{name} throws {colour}.", { name: subjectName(view, seat), colour: colourName(bet) }),
    );
  }
}

/** Shows what has happened between two views, to the eye, the ear and a screen reader. */
export class Animations {
  #layout;
  #flights;
  #hurried;
  #pace = EASY;

  /**
   * @param {import("./layout.js").Layout} layout
   * @param {() => boolean} hurried whether a newer view waits for this device to throw a chip
   */
  constructor(layout, hurried) {
    this.#layout = layout;
    this.#flights = new Flights(layout);
    this.#hurried = hurried;
  }

  get isBrisk() {
    return this.#pace === BRISK;
  }

  /** The landing and the raids, which must be seen in their order. @param {GameView} before @param {GameView} view */
  async spin(before, view) {
    const [told, spin] = [latestSpin(before), latestSpin(view)];
    if (!spin) return;
    const fresh = spin.number !== told?.number;
    const raids = spin.raids.slice(fresh ? 0 : told.raids.length);
    const spared = spin.spared.slice(fresh ? 0 : told.spared.length);
    if (!fresh && !raids.length) return;
    const idle = { ...view, moves: [], game: { ...before.game, waiting: [] } };
    this.#layout.countdown.stop();
    this.#layout.draw({ view: idle, stop: null, picked: null });
    if (fresh) {
      tellThrows(view, before.game.spin === spin.number ? before.game.bets : [], spin.bets);
      // Once the next betting has opened, the view speaks of the next spinner's top.
      await this.#land(view, spin, !!(view.game.phase === "bet" ? before : view).by_hand);
    }
    for (const step of view.seats.keys()) {
      const seat = (spin.spinner + step) % view.seats.length;
      const raid = raids.find((each) => each.seat === seat);
      if (raid) await this.#raid(view, raid);
      if (spared.includes(seat)) await this.#spare(view, seat);
    }
  }

  /** Makes the pigs what the view says, with parts from the pile. @param {GameView} view */
  parts(view) {
    const layout = this.#layout;
    const flights = view.game.pigs.flatMap((pig, seat) => {
      const had = this.#flights.pigs[seat];
      for (const part of had) if (!pig.includes(part)) this.#flights.lose(seat, part);
      const gained = pig.filter((part) => !had.includes(part));
      if (!gained.length) return [];
      const values = { name: subjectName(view, seat), parts: list(gained.map(partName)) };
      announce(t("{name} takes {parts}, and has {count} of 8.", { ...values, count: pig.length }));
      return gained.map((part, n) => {
        const from = layout.placeInTray(seat, part) ?? layout.placeInPile(part);
        return this.#flights.gain(seat, part, from, n * BETWEEN_PARTS_MS);
      });
    });
    return Promise.all(flights);
  }

  /** The spin's start, and the chips that have come since. @param {GameView} before @param {GameView} view */
  chips({ game: was }, view) {
    const { game } = view;
    if (game.landing) return;
    if (game.phase === "bet") this.#pace = view.window ? BRISK : EASY;
    const same = was.spin === game.spin;
    if (game.phase === "bet" && !(same && was.phase === "bet")) sound("whirl");
    for (const [seat, lies] of game.face_down.entries()) {
      if (!lies || (same && was.face_down[seat])) continue;
      sound("chip");
      announce(t("{name} lays a chip face down.", { name: subjectName(view, seat) }));
    }
    tellThrows(view, same ? was.bets : [], game.bets);
  }

  /**
   * The whole hand answers, so that nothing on the screen marks the chip that lies face down.
   * @param {GameView} view @param {number} seat @param {boolean} isThrown
   */
  tapped(view, seat, isThrown) {
    animate(this.#layout.find(".sv-hand", seat), { transform: ["scale(0.92)", "none"] });
    sound("tick");
    if (isThrown) return;
    const byline = t("{name}: no chip is thrown yet.", { name: subjectName(view, seat) });
    this.#layout.draw({ byline });
    announce(byline);
  }

  async finale() {
    this.#layout.draw({ dancing: true });
    sound("whole");
    await wait(calm() ? READING_MS : DANCE_MS);
  }

  /** Waits for a motion, unless that would keep someone from throwing a chip. @param {Promise<unknown>} motion */
  async watch(motion) {
    let over = false;
    const ended = motion.then(() => {
      over = true;
    });
    while (!over && !this.#hurried()) await Promise.race([ended, wait(GLANCE_MS)]);
  }

  /** @param {GameView} view @param {Landing} spin @param {boolean} byHand */
  async #land(view, spin, byHand) {
    const layout = this.#layout;
    const [what, who] = [landingWords(spin), luckWords(view, spin)];
    layout.draw({
      laid: spin.bets.map((bet, seat) => ({ bet, hidden: spin.hidden[seat] && "secret" })),
      landing: null,
      raid: null,
    });
    layout.top.element.hidden = byHand;
    if (!byHand) {
      await nextFrame();
      layout.draw({ headline: t("It wobbles…"), byline: "" });
      sound(this.isBrisk ? "topple" : "wobble");
      await this.watch(layout.top.fall(spin, this.#pace.fall));
    }
    layout.draw({
      headline: what,
      byline: who,
      laid: spin.bets.map((bet, seat) => ({ bet, hidden: spin.hidden[seat], won: spin })),
      landing: spin,
    });
    animate(layout.find(".sv-prize"), { transform: ["scale(0)", "scale(1.5)", "none"] }, 600);
    announce([`${what}.`, who, ...revealWords(view, spin)].join(" "));
    const cheering = view.mine.length ? view.mine : [...view.seats.keys()];
    const lucky = (/** @type {number} */ seat) =>
      spin.bets[seat] === spin.colour || spin.hidden[seat] === spin.colour;
    sound(cheering.some(lucky) ? "win" : "miss");
    const isClearedNext = view.game.act === 2 && !view.game.landing;
    await this.watch(wait(isClearedNext ? this.#pace.longReading : this.#pace.reading));
  }

  /** A face-down chip has won, and there is nothing to take. @param {GameView} view @param {number} seat */
  async #spare(view, seat) {
    const { neighbours } = view.game;
    const words = sparedWords(view, neighbours, seat);
    this.#layout.draw({ headline: t("Nothing to snatch"), byline: words });
    announce(words);
    animate(
      this.#layout.find(".sv-pig-box", neighbours[seat]),
      { transform: ["scale(1.2)", "none"] },
      600,
    );
    await this.watch(wait(LONG_READING_MS));
  }

  /** @param {GameView} view @param {Raided} raid */
  async #raid(view, raid) {
    const { seat, part, kept } = raid;
    const { neighbours } = view.game;
    const words = raidWords(view, neighbours, raid);
    const [layout, flights] = [this.#layout, this.#flights];
    const cast = { thief: seat, victim: neighbours[seat] };
    layout.draw({ headline: part ? t("Raid!") : t("No raid"), byline: words, raid: cast });
    announce(words);
    const thief = layout.find("[data-role=thief] > .sv-actor");
    if (part) {
      await this.watch(animate(thief, POUNCE, { duration: 520, easing: "ease-in" }));
      sound("raid");
      const held = layout.find(".sv-loot > div").getBoundingClientRect();
      await this.watch(flights.carry(part, flights.lose(cast.victim, part), held));
      layout.draw({ raid: { ...cast, loot: part } });
      await this.watch(wait(READING_MS));
      layout.draw({ raid: cast });
      await this.watch(
        kept ? flights.gain(seat, part, held) : flights.carry(part, held, layout.placeInPile(part)),
      );
      await this.watch(animate(thief, GLOAT, { duration: 260, iterations: 2 }));
    } else {
      await this.watch(Promise.all([animate(thief, RETREAT, READING_MS), wait(READING_MS)]));
    }
    layout.draw({ raid: null });
  }
}
