import { personName, seatName, subjectName } from "../../shell/names.js";
import { list, t, tn } from "../../shell/texts.js";
import { colourName } from "../pieces/chip.js";
import { partName } from "../pieces/pig.js";
import { arcWords } from "../pieces/wheel.js";
import { tieBreakWords } from "../tie-break.js";
import { awaited } from "./awaited.js";

/** @import {GameView, Landing, Raided} from "../view.js" */

/** @param {GameView} view @param {number[]} seats */
const names = (view, seats) => list(seats.map((seat) => seatName(view, seat)));

/** @param {GameView} view @param {number} seat */
const membersHere = (view, seat) =>
  view.seats[seat].members?.filter(({ device }) => device === view.device) ?? [];

/** What to call those who play a seat on this device: of a team, only those who are here. @param {GameView} view @param {number} seat */
export function addressee(view, seat) {
  const { members = [] } = view.seats[seat];
  const here = membersHere(view, seat);
  const isPart = here.length > 0 && here.length < members.length;
  return isPart ? list(here.map(({ name }) => personName(name))) : seatName(view, seat);
}

/** What those who are handed the device answer. @param {GameView} view @param {number} seat */
export function presentWords(view, seat) {
  const name = addressee(view, seat);
  return membersHere(view, seat).length > 1
    ? t("We are {name}", { name })
    : t("I am {name}", { name });
}

/** What this device can do, or else what is going on. @param {GameView} view */
export function headline(view) {
  const { game, moves } = view;
  const seat = moves[0]?.seat ?? game.waiting[0] ?? game.spinner;
  const name = moves.length ? addressee(view, seat) : subjectName(view, seat);
  const who = { name, neighbour: seatName(view, game.neighbours[seat]) };
  switch (moves.at(0)?.type ?? `others ${game.phase}`) {
    case "take":
      return tn("{name}, take {n} part", "{name}, take {n} parts", game.owed[seat], who);
    case "hide":
      return t("{name}, hide a chip?", who);
    case "spin":
      return t("{name}, spin the top!", who);
    case "bet":
      return t("Throw a chip!");
    case "land":
      return t("Where did the top stop?");
    case "raid":
      return t("{name}, raid {neighbour}!", who);
    case "others take":
      return game.waiting.length === 1
        ? t("{name} chooses from the pile", who)
        : t("Parts are taken from the pile");
    case "others hide":
      return t("Chips are laid face down");
    case "others spin":
      return t("{name} spins next", who);
    case "others bet":
      return t("The top is spinning…");
    case "others raid":
      return t("{name} raids {neighbour}", who);
    default:
      return t("A whole pig!");
  }
}

/** The line under the headline. @param {GameView} view */
export function byline(view) {
  const { game } = view;
  const spin = game.landing ?? game.last_spin;
  if (view.result) return verdict(view, view.result.winners);
  if (view.moves[0]?.type === "land") return t("Point at its arc, or at the purple between two.");
  if (spin && game.phase !== "bet") return spinWords(view, spin);
  if (game.waiting.length && !view.moves.length) {
    return t("Waiting for {names}", { names: names(view, awaited(view)) });
  }
  if (game.phase === "take") return t("Everyone starts with two parts.");
  if (game.leaders.length) return t("In the lead: {names}", { names: names(view, game.leaders) });
  return t("The first whole pig wins.");
}

/** @param {GameView} view @param {Landing} spin */
function spinWords(view, spin) {
  const { act, landing, neighbours } = view.game;
  // There is room for one sentence more, and the chips show who was lucky.
  const [spared] = [...spin.spared.filter((seat) => view.mine.includes(seat)), ...spin.spared];
  const more = spared === undefined ? luckWords(view, spin) : sparedWords(view, neighbours, spared);
  const words = `${landingWords(spin)}. ${more}`;
  return act === 2 && !landing ? t("Last spin: {words}", { words }) : words;
}

/** @param {GameView} view @param {number[]} winners */
function verdict(view, winners) {
  const lucky = t("Lucky pig: {names}!", { names: names(view, winners) });
  return `${lucky} ${tieBreakWords(view.game.tie_break)}`.trim();
}

/** @param {Pick<Landing, "arc" | "colour" | "pays">} spin */
export function landingWords(spin) {
  return spin.arc === null ? t("Between two arcs: purple pays 1") : arcWords(spin);
}

/** @param {Landing} spin */
export function nobodyThrew({ colour }) {
  return t("Nobody threw {colour}.", { colour: colourName(colour).toLowerCase() });
}

/** @param {GameView} view @param {Landing} spin */
export function luckWords(view, spin) {
  const lucky = [...spin.bets.keys()].filter((seat) => spin.bets[seat] === spin.colour);
  if (!lucky.length) return nobodyThrew(spin);
  return t("Lucky pig: {names}!", { names: names(view, lucky) });
}

/** What the face-down chips turn out to be. @param {GameView} view @param {Landing} spin */
export function revealWords(view, spin) {
  return spin.hidden.flatMap((colour, seat) => {
    if (!colour) return [];
    return t("{name} had {colour} face down.", {
      name: seatName(view, seat),
      colour: colourName(colour),
    });
  });
}

/** Why a face-down chip that won robs nothing. @param {{seats: import("../../shell/contract.js").Seat[]}} table @param {number[]} neighbours @param {number} seat */
export function sparedWords(table, neighbours, seat) {
  const who = { name: subjectName(table, seat), neighbour: seatName(table, neighbours[seat]) };
  return t("{name} cannot raid {neighbour}: a last part is safe.", who);
}

/** @param {{seats: import("../../shell/contract.js").Seat[]}} table @param {number[]} neighbours @param {Raided} raid */
export function raidWords(table, neighbours, { seat, part, kept }) {
  const who = { name: subjectName(table, seat), neighbour: seatName(table, neighbours[seat]) };
  if (!part) return t("{name} leaves {neighbour} in peace.", who);
  const values = { ...who, part: partName(part) };
  return kept
    ? t("{name} snatches a part from {neighbour}: {part}.", values)
    : t("{name} sends a part from {neighbour} to the pile: {part}.", values);
}
