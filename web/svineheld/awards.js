import { seatName } from "../shell/names.js";
import { t, tn } from "../shell/texts.js";
import { costume } from "./board/raid.js";
import { chipPicture, colourName } from "./pieces/chip.js";
import { PARTS, partPicture, pigPicture } from "./pieces/pig.js";

/** @import {Colour, Game} from "./view.js" */

/** @param {import("../shell/types.js").Award} award @param {import("../shell/contract.js").View} view */
export function word({ kind, seat, facts }, view) {
  const { victim = seat, times, spins, ...values } = /** @type {Record<string, number>} */ (facts);
  const chip = /** @type {Colour} */ (facts.colour);
  const told = { ...values, name: seatName(view, victim), colour: colourName(chip) };
  const parts = /** @type {Game} */ (view.game).pigs[seat];
  const cast = { thief: 0, victim: 1 };
  const [thief, worried] = [0, 1].map((role) => pigPicture(PARTS, false, costume(cast, role)));
  const [own, whole] = [pigPicture(parts), pigPicture(PARTS)];
  /** @type {Record<string, () => [string, string, import("lit-html").TemplateResult]>} */
  const kinds = {
    "tie-break": () => [t("By a snout"), t("{pieces} pieces in all, against {next}.", told), whole],
    "winning-raid": () => [
      t("The winning raid"),
      t("Snatched the last part from {name}.", told),
      thief,
    ],
    "lasting-lead": () => [
      t("The breakaway"),
      t("Took the lead in spin {spin}, and kept it.", told),
      partPicture("trotter"),
    ],
    "winning-spin": () => [
      t("The winning spin"),
      t("{colour} paid {pays} in spin {spin}.", told),
      chipPicture(chip),
    ],
    "whole-too": () => [t("A whole pig too"), t("Finished in the very same spin."), whole],
    patient: () => [
      t("The patient pig"),
      tn("Threw {n} chip, and never gave up.", "Threw {n} chips, and never gave up.", times),
      worried,
    ],
    "boldest-raid": () => [
      t("The boldest raid"),
      t("Robbed {name}, who had {parts} parts.", told),
      thief,
    ],
    peaceful: () => [
      t("The kind neighbour"),
      t("Could have robbed {name}, and did not.", told),
      own,
    ],
    robbed: () => [
      t("The brave pig"),
      tn("Lost {n} part to a thief.", "Lost {n} parts to a thief.", times),
      worried,
    ],
    "so-close": () => [t("So close"), t("One part short of a whole pig."), own],
    "front-runner": () => [
      t("The front runner"),
      tn("In the lead for {n} spin.", "In the lead for {n} spins.", spins),
      partPicture("trotter"),
    ],
    "good-throw": () => [t("A fine throw"), t("One chip paid {pays} parts.", told), own],
    daring: () => [
      t("The daredevil"),
      tn("Dared {n} long shot.", "Dared {n} long shots.", times),
      partPicture("head"),
    ],
    faithful: () => [
      t("The faithful pig"),
      t("{colour} in every single spin.", told),
      chipPicture(chip),
    ],
    builder: () => [t("A pig in the making"), t("Has {parts} of its 8 parts.", told), own],
  };
  if (!kinds[kind]) return undefined;
  const [title, words, picture] = kinds[kind]();
  return { title, words, picture };
}
