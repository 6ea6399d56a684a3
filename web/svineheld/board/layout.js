import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { h } from "../../shell/ui/dom.js";
import { Theatre } from "./animations.js";
import { Arena } from "./arena.js";
import { keepFocus } from "./focus.js";
import { hintAt } from "./hints.js";
import { Sty } from "./seat.js";
import { isShared } from "./seating.js";
import { sound } from "./sounds.js";
import { Tray } from "./tray.js";
import { byline, headline } from "./words.js";

/** @import {Line} from "../../shell/contract.js" */
/** @import {GameView, Move} from "../view.js" */

/** The chips in front of a seat. The last spin's stay until new ones come. @param {GameView} view @param {number} seat @returns {import("./seat.js").Laid} */
function laid(view, seat) {
  const { game } = view;
  const chosen = game.phase === "hide" ? !game.waiting.includes(seat) : game.phase === "spin";
  const cleared = game.phase === "bet" || (game.act === 2 && chosen);
  const spin = game.landing ?? (cleared ? null : game.last_spin);
  if (spin) return { bet: spin.bets[seat], hidden: spin.hidden[seat], won: spin };
  const known = isShared(view) ? null : game.hidden[seat];
  return { bet: game.bets[seat], hidden: game.face_down[seat] ? (known ?? "secret") : null };
}

/** One game's board, as it stands for one set of seats at this device. */
export class Layout {
  #headline = h("h2", { class: "sv-headline", tabindex: -1 });
  #byline = h("p", { class: "sv-byline" });
  /** Moves that are sent and not yet answered. @type {Set<Move>} */
  #sent = new Set();
  /** The turn in which the spinner has said that the real top lies still. */
  #stopped = -1;
  #decision = "";
  #unhint = () => {};
  #line;
  #view;
  #tray;
  #arena;
  #sties;
  #theatre;

  /** @param {Line} line @param {GameView} view */
  constructor(line, view) {
    const play = (/** @type {Move[]} */ ...moves) => moves.map((move) => this.#send(move));
    this.#line = line;
    this.#view = view;
    this.#tray = new Tray(play);
    this.#arena = new Arena(view.game.wheel, play);
    this.#sties = view.seats.map((_, seat) => new Sty(view, seat, play));
    this.#theatre = new Theatre({
      tray: this.#tray,
      arena: this.#arena,
      sties: this.#sties,
      say: (headline, byline) => this.#say(headline, byline),
      hurried: () => this.#hurried(),
    });
    this.element = this.#arrange(view);
  }

  /** @param {GameView} view */
  async show(view) {
    const before = this.#view;
    this.#view = view;
    await this.#theatre.spin(before, view);
    const flights = this.#theatre.parts(view);
    this.#theatre.chips(before, view);
    this.#draw();
    if (!view.moves.length && view.game.phase !== "take") await this.#theatre.watch(flights);
    if (view.result && !before.result) await this.#theatre.finale();
  }

  /** @param {GameView} view */
  #arrange({ mine }) {
    const sties = this.#sties.map((sty) => sty.element);
    const hands = mine.map((seat) => sties[seat]);
    const clockwise = [...sties.slice(mine[0] ?? 0), ...sties.slice(0, mine[0] ?? 0)];
    const rivals = clockwise.filter((sty) => !hands.includes(sty));
    return h(
      "div",
      { class: "sv-layout", "data-hands": hands.length, "data-rivals": rivals.length },
      h("div", { class: "sv-status" }, this.#headline, this.#byline),
      h("div", { class: "sv-rivals", hidden: !rivals.length }, rivals),
      h("div", { class: "sv-arena" }, this.#arena.element, this.#tray.element),
      h("div", { class: "sv-hands", hidden: !hands.length }, hands),
    );
  }

  #draw() {
    const view = this.#view;
    const landings = view.moves.filter((move) => move.type === "land");
    const landed = !view.game.waiting.length || this.#stopped === view.turn;
    const moves =
      landings.length && landed ? landings : view.moves.filter((move) => move.type !== "land");
    const [first] = moves;
    const inTray = first && first.type !== "bet" && first.type !== "spin";
    this.#say(headline({ ...view, moves }), byline({ ...view, moves }));
    this.#arena.show(view, inTray ? null : this.#stop(landings.length > 0));
    this.#tray.show(view, inTray ? moves.filter((move) => move.seat === first.seat) : []);
    for (const sty of this.#sties) {
      sty.show(view);
      sty.lay(laid(view, sty.seat));
    }
    this.#prompt(first);
  }

  /** This device's way to end the betting, if it has one. @param {boolean} real */
  #stop(real) {
    const { turn, stoppable, device, table, window, moves } = this.#view;
    const enter = () => {
      this.#stopped = turn;
      this.#draw();
    };
    if (real) return { words: t("It has stopped"), act: enter };
    // Beside chips that are still to throw, it would look like the next step, and cost the throw.
    if (!stoppable || device !== table.host || window || moves.length) return null;
    return { words: t("Stop the top"), act: () => this.#line.send({ type: "stop", turn }) };
  }

  /** Tells of a new decision, and brings the focus to it. @param {Move} [move] */
  #prompt(move) {
    const decision = `${this.#view.turn} ${move?.type} ${move?.type === "bet" || move?.seat}`;
    const fresh = decision !== this.#decision;
    if (fresh) {
      this.#unhint();
      announce(`${this.#headline.textContent}`);
      // At other times it repeats what has just been told.
      if (!this.#decision || this.#view.result) announce(`${this.#byline.textContent}`);
    }
    this.#decision = decision;
    if (fresh && move) {
      if (move.type === "spin") sound("turn");
      this.#unhint = hintAt(move);
    }
    keepFocus(this.element, move, fresh);
  }

  /** @param {string} headline @param {string} byline */
  #say(headline, byline) {
    this.#headline.textContent = headline;
    this.#byline.textContent = byline;
  }

  #hurried() {
    const { moves } = this.#line.latest();
    return moves.some((move) => move.type === "bet");
  }

  /** @param {Move} move */
  async #send(move) {
    const { turn, game } = this.#view;
    const alike = [...this.#sent].filter(
      ({ type, seat }) => type === move.type && seat === move.seat,
    );
    const room = move.type === "take" ? game.owed[move.seat ?? 0] : 1;
    if (alike.length >= room || alike.some(({ part }) => part === move.part)) return;
    this.#sent.add(move);
    await this.#line.send({ type: "move", turn, move });
    this.#sent.delete(move);
  }
}
