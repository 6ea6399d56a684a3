import { html, nothing } from "lit-html";
import { seatName, withNames } from "../../shell/names.js";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { hint } from "../../shell/ui/hints.js";
import { icon } from "../../shell/ui/icons.js";
import { animate } from "../../shell/ui/motion.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { makesCalls } from "../calls/buttons.js";
import { colourName } from "../pieces/colours.js";
import { sounds } from "../pieces/sounds.js";
import { playerName, tryInWords } from "./teams.js";
import "./status.css";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("./scene.js").Scene} Scene */

/**
 * Whose turn it is, and what they can do. It takes the focus when a control goes away.
 * @param {Scene} scene
 */
export function status(scene) {
  const { game, mine } = scene.view;
  const seat = game.on_turn;
  return html`<div class="ill-status ${seat !== null && mine.includes(seat) ? "mine" : ""}"
    tabindex="-1">${seat === null ? nothing : words(scene, seat)}</div>`;
}

/** @param {Scene} scene @param {number} seat */
function words(scene, seat) {
  const { view } = scene;
  const advice = adviceOn(scene);
  const detail = advice
    ? html`<p class="advice">${icon("bulb")}${advice}</p>`
    : html`<p>${withNames(view.moves.length ? prompt(scene) : (tryInWords(scene) ?? lastMove(view)))}</p>`;
  const title = headline(view, seat);
  return html`${seatBadge(view.seats[seat].badge)}
    <h2 ${cssVars({ "--letters": title.length })}>${withNames(title)}</h2>${detail}`;
}

/**
 * Tells of a new turn: in words, in sound, and the first time with a hint.
 * @param {View} view @param {Element} drawn The status.
 * @param {boolean} isFirst This device has had no turn yet.
 */
export function callTurn(view, drawn, isFirst) {
  const { on_turn: seat, row } = view.game;
  if (seat === null) return;
  announce(`${lastMove(view)} ${headline(view, seat)}`);
  if (view.can_call && makesCalls(view)) {
    hint(
      "illusion-call",
      t("While you wait: is the row right? Guess in secret. It costs no arrows."),
    );
  }
  if (!view.moves.length) return;
  sounds.yourTurn();
  animate(drawn, { transform: ["scale(0.9)", "scale(1.02)", "none"] }, 450);
  if (isFirst || row.length === 1) {
    hint("illusion-place", t("Look at one colour only. The row goes from less of it to more."));
  } else {
    hint("illusion-doubt", t("A card out of order? Doubt! If you are right, you get the arrow."));
  }
}

/** The helper's answer, while the card lies in the gap that was asked about. @param {Scene} scene */
export function adviceOn({ view: { advice }, chosen }) {
  if (!advice || advice.move.at !== chosen) return null;
  return advice.looks_right
    ? t("The helper thinks this looks right.")
    : t("The helper would try another gap.");
}

/** @param {View} view @param {number} seat */
function headline(view, seat) {
  if (!view.mine.includes(seat)) return t("{name} is thinking…", { name: playerName(view, seat) });
  const { members } = view.seats[seat];
  if (view.mine.length === 1) return members ? t("Your team's turn") : t("Your turn");
  const name = seatName(view, seat);
  return members ? t("Your turn, team {name}", { name }) : t("Your turn, {name}", { name });
}

/** @param {Scene} scene */
function prompt(scene) {
  const { view, chosen, doubting } = scene;
  const { game } = view;
  if (doubting) return t("Your team can see it. Tap again to doubt.");
  const teammate = tryInWords(scene);
  if (teammate) return teammate;
  if (game.top === null) return t("There are no cards left, so you must doubt the row.");
  if (chosen !== null) return t("Happy with it? Tap again to leave it there.");
  if (game.row.length > 1) return t("Tap a + to place the card, or doubt.");
  return t("Tap a +. Does the next card have less {colour}, or more?", { colour: colourOf(game) });
}

/** @param {View} view */
function lastMove(view) {
  const { row, round } = view.game;
  const at = row.findIndex(({ order }) => order === row.length - 1);
  const by = row[at]?.by ?? null;
  return by === null
    ? t("Round {n} is about {colour}.", { n: round, colour: colourOf(view.game) })
    : t("{name} placed card {n} of {count}.", {
        name: playerName(view, by),
        n: at + 1,
        count: row.length,
      });
}

/** @param {View["game"]} game */
function colourOf({ arrow }) {
  return arrow ? colourName(arrow) : "";
}
