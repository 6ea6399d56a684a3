import { list, t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { calm, fly, wait } from "../../shell/ui/motion.js";
import { seatName } from "../../shell/ui/seat-tag.js";
import { colourName } from "../pieces/chip.js";
import { PARTS, partName, partPicture } from "../pieces/pig.js";
import { neighbour } from "./seating.js";
import { sound } from "./sounds.js";
import { landingWords, luckWords, raidWords, revealWords } from "./words.js";

/** @import {Chips, GameView, Landing, Raided} from "../view.js" */

/**
 * @typedef {object} Scenery
 * @property {import("./arena.js").Arena} arena
 * @property {import("./tray.js").Tray} tray
 * @property {import("./seat.js").Sty[]} sties
 * @property {(headline: string, byline: string) => void} say
 * @property {() => boolean} hurried whether a newer view waits for this device to throw a chip
 */

const READING_MS = 1100;
const DANCE_MS = 2200;
const BETWEEN_PARTS_MS = 140;
const GLANCE_MS = 100;

/** @param {GameView} view */
const latestSpin = ({ game }) => game.landing ?? game.last_spin;

/** @param {GameView} view @param {Chips} told @param {Chips} bets */
function tellThrows(view, told, bets) {
  for (const [seat, bet] of bets.entries()) {
    if (!bet || told[seat]) continue;
    sound("chip");
    announce(t("{name} throws {colour}.", { name: seatName(view, seat), colour: colourName(bet) }));
  }
}

/** Acts out what has happened between two views, for the eye, the ear and a screen reader. */
export class Theatre {
  #on;

  /** @param {Scenery} scenery */
  constructor(scenery) {
    this.#on = scenery;
  }

  /** The landing and the raids, which must be seen in their order. @param {GameView} before @param {GameView} view */
  async spin(before, view) {
    const [told, spin] = [latestSpin(before), latestSpin(view)];
    if (!spin) return;
    const fresh = spin.number !== told?.number;
    const raids = spin.raids.slice(fresh ? 0 : told.raids.length);
    if (!fresh && !raids.length) return;
    const idle = { ...view, moves: [], game: { ...before.game, waiting: [] } };
    this.#on.tray.show(view, []);
    for (const sty of this.#on.sties) sty.show(idle);
    if (fresh) {
      tellThrows(view, before.game.spin === spin.number ? before.game.bets : [], spin.bets);
      await this.#land(view, spin);
    }
    for (const raid of raids) await this.#raid(view, raid);
  }

  /** Makes the pigs what the view says, with parts from the pile. @param {GameView} view */
  parts(view) {
    const { sties, tray, arena } = this.#on;
    const flights = sties.flatMap((sty) => {
      const pig = view.game.pigs[sty.seat];
      for (const part of sty.parts) if (!pig.includes(part)) sty.lose(part);
      const gained = pig.filter((part) => !sty.parts.includes(part));
      if (!gained.length) return [];
      const values = { name: seatName(view, sty.seat), parts: list(gained.map(partName)) };
      announce(t("{name} takes {parts}, and has {count} of 8.", { ...values, count: pig.length }));
      return gained.map((part, n) => {
        const from = tray.placeOf(sty.seat, part) ?? arena.pile.placeOf(part);
        return sty.gain(part, from, n * BETWEEN_PARTS_MS);
      });
    });
    return Promise.all(flights);
  }

  /** The spin's start, and the chips that have come since. @param {GameView} before @param {GameView} view */
  chips({ game: was }, view) {
    const { game } = view;
    if (game.landing) return;
    const same = was.spin === game.spin;
    if (game.phase === "bet" && !(same && was.phase === "bet")) sound("whirl");
    for (const [seat, lies] of game.face_down.entries()) {
      if (!lies || (same && was.face_down[seat])) continue;
      sound("chip");
      announce(t("{name} lays a chip face down.", { name: seatName(view, seat) }));
    }
    tellThrows(view, same ? was.bets : [], game.bets);
  }

  async finale() {
    for (const sty of this.#on.sties) if (sty.parts.length === PARTS.length) sty.dance();
    sound("whole");
    await wait(calm() ? READING_MS : DANCE_MS);
  }

  /** Waits for a motion, unless that would keep someone from throwing a chip. @param {Promise<unknown>} motion */
  async watch(motion) {
    let over = false;
    const ended = motion.then(() => {
      over = true;
    });
    while (!over && !this.#on.hurried()) await Promise.race([ended, wait(GLANCE_MS)]);
  }

  /** @param {GameView} view @param {Landing} spin */
  async #land(view, spin) {
    const { arena, sties, say } = this.#on;
    const [what, who] = [landingWords(spin), luckWords(view, spin)];
    say(t("It wobbles…"), "");
    for (const [seat, sty] of sties.entries()) {
      sty.lay({ bet: spin.bets[seat], hidden: spin.hidden[seat] && "secret" });
    }
    await this.watch(arena.drop(view, spin));
    arena.celebrate(view, spin);
    for (const [seat, sty] of sties.entries()) {
      sty.lay({ bet: spin.bets[seat], hidden: spin.hidden[seat], won: spin });
    }
    say(what, who);
    announce([`${what}.`, who, ...revealWords(view, spin)].join(" "));
    const cheering = view.mine.length ? view.mine : [...sties.keys()];
    const lucky = (/** @type {number} */ seat) =>
      spin.bets[seat] === spin.colour || spin.hidden[seat] === spin.colour;
    sound(cheering.some(lucky) ? "win" : "miss");
    await this.watch(wait(READING_MS));
  }

  /** @param {GameView} view @param {Raided} raid */
  async #raid(view, raid) {
    const { arena, sties, say } = this.#on;
    const { seat, part, kept } = raid;
    const words = raidWords(view, raid);
    say(part ? t("Raid!") : t("No raid"), words);
    announce(words);
    const reading = wait(READING_MS);
    if (part) {
      sound("raid");
      const from = sties[neighbour(view, seat)].lose(part);
      if (kept) sties[seat].gain(part, from);
      else fly(partPicture(part), from, arena.pile.placeOf(part), { arc: 60, spin: 360 });
    }
    await this.watch(reading);
  }
}
