import { t, tn } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { animate } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { seatBadge, seatName } from "../../shell/ui/seat-tag.js";
import { chipPicture } from "../pieces/chip.js";
import { PARTS, partName, partPicture } from "../pieces/pig.js";
import { alike, arcOf, arcWords } from "../pieces/wheel.js";
import { chipButton } from "./chip-button.js";
import { focusChoices } from "./focus.js";
import { pick } from "./pick.js";
import { isShared, neighbour } from "./seating.js";

/** @import {GameView, Move, Part, Play} from "../view.js" */
/** @typedef {{title: string, choices: Element[], others: Element[]}} Offer */

/** The second half of a double tap must not decide for whoever is next. @param {() => void} act */
const once = (act) => (/** @type {MouseEvent} */ event) => event.detail !== 2 && act();

/** Lies over the wheel and offers one seat's decision: parts, a face-down chip or a landing. */
export class Tray {
  element = h("div", { class: "sv-tray", role: "group", tabindex: -1, hidden: true });
  /** @type {Move[]} */
  #moves = [];
  #drawn = "";
  /** The turn and seat for which the cover has been lifted. */
  #uncovered = "";
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** @param {GameView} view @param {Move[]} moves one seat's, of one type; none closes the tray */
  show(view, moves) {
    const decision = `${view.turn} ${moves[0]?.seat}`;
    const covered = moves[0]?.type === "hide" && isShared(view);
    const shut = covered && this.#uncovered !== decision;
    const drawn = JSON.stringify([decision, shut, moves]);
    if (drawn === this.#drawn) return;
    const opens = moves.length && moves[0].seat !== this.#moves[0]?.seat;
    [this.#drawn, this.#moves] = [drawn, moves];
    this.element.hidden = !moves.length;
    this.element.dataset.offers = shut ? "cover" : (moves[0]?.type ?? "");
    if (!moves.length) return this.element.replaceChildren();
    const lift = () => {
      this.#uncovered = decision;
      this.show(view, moves);
      focusChoices(this.element);
    };
    this.#draw(shut ? cover(view, moves[0].seat ?? 0, lift) : this.#offer(view, moves));
    if (opens) animate(this.element, { transform: ["translateY(1rem) scale(0.94)", "none"] }, 220);
  }

  /** Where a part lies, if this seat is choosing among parts. @param {number} seat @param {Part} part */
  placeOf(seat, part) {
    if (this.#moves[0]?.seat !== seat) return;
    return this.element.querySelector(`[data-part="${part}"]`)?.getBoundingClientRect();
  }

  /** @param {Offer} offer */
  #draw({ title, choices, others }) {
    this.element.ariaLabel = title;
    this.element.replaceChildren(
      h("p", { class: "sv-tray-title" }, title),
      h("div", { class: "sv-choices" }, choices),
      h("div", { class: "sv-others" }, others),
    );
  }

  /** @param {GameView} view @param {Move[]} moves @returns {Offer} */
  #offer(view, moves) {
    const { game } = view;
    const [{ type, seat = 0 }] = moves;
    if (type === "land") return this.#landings(view, moves);
    const onclick = once(() => this.#play(...pick(game, moves)));
    const picker = h("button", { class: "sv-pick", onclick }, t("Pick for me"));
    if (type === "take") {
      const title = tn("Choose {n} part", "Choose {n} parts", game.owed[seat]);
      return { title, choices: PARTS.map((part) => this.#part(part, moves)), others: [picker] };
    }
    const none = { class: "sv-pick", onclick: once(() => this.#play(...moves.slice(-1))) };
    const others = [h("button", none, type === "hide" ? t("No chip") : t("No raid")), picker];
    const name = seatName(view, neighbour(view, seat));
    if (type === "hide") {
      const choices = moves.flatMap((move) => {
        const hide = once(() => this.#play(move));
        return move.colour ? [chipButton(game, move.colour, hide)] : [];
      });
      return { title: t("A secret chip, to raid {name}", { name }), choices, others };
    }
    const loot = moves.flatMap(({ part }) => (part ? [part] : []));

    const title = game.pigs[seat].includes(loot[0])
      ? t("Nothing fits. Send one to the pile?")
      : t("Snatch one from {name}", { name });
    return { title, choices: loot.map((part) => this.#part(part, moves)), others };
  }

  /** @param {Part} part @param {Move[]} moves */
  #part(part, moves) {
    const move = moves.find((each) => each.part === part);
    const onclick = once(() => move && this.#play(move));
    const picture = partPicture(part);
    return h("button", { class: "sv-choice", disabled: !move, onclick }, picture, partName(part));
  }

  /** One button for each different thing that the wheel can pay. @param {GameView} view @param {Move[]} moves */
  #landings({ game: { wheel } }, moves) {
    const choices = moves.flatMap((move) => {
      const at = move.arc ?? null;
      const arc = arcOf(wheel, at);
      if (at !== null && at !== wheel.arcs.findIndex((each) => alike(each, arc))) return [];
      const words = at === null ? t("No clear arc") : t("pays {pays}", { pays: arc.pays });
      const look = { class: "sv-choice", "aria-label": at === null ? null : arcWords(arc) };
      const onclick = once(() => this.#play(move));
      return [h("button", { ...look, onclick }, chipPicture(arc.colour), words)];
    });
    return { title: t("Where did the top stop?"), choices, others: [] };
  }
}

/** @param {GameView} view @param {number} seat @param {() => void} lift @returns {Offer} */
function cover(view, seat, lift) {
  const name = seatName(view, seat);
  const ready = h("button", { class: "primary", onclick: once(lift) }, t("I am {name}", { name }));
  return {
    title: t("Pass it to {name}", { name }),
    choices: [
      element(seatBadge(view.seats[seat].badge)),
      h("p", null, t("Everyone else: no peeking!")),
    ],
    others: [ready],
  };
}
