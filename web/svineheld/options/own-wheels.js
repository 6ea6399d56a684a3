import { recall, remember } from "../../shell/preferences.js";
import { COLOURS } from "../pieces/chip.js";
import { ARCS, alike } from "../pieces/wheel.js";

/** @import {Wheel} from "../view.js" */
/** @typedef {{wheels: Wheel[], draft: Wheel | null}} Kept */

const NAME = "svineheld-wheels";
const VERSION = 1;

/** @param {Wheel} one @param {Wheel} other */
export function sameWheel(one, other) {
  return one.unclear === other.unclear && one.arcs.every((arc, at) => alike(arc, other.arcs[at]));
}

/** Whether it can be drawn. The table checks the rest. @param {Wheel | null | undefined} wheel @returns {wheel is Wheel} */
export function isWheel(wheel) {
  const arcs = Array.isArray(wheel?.arcs) ? wheel.arcs : [];
  const drawable = arcs.every((arc) => COLOURS.includes(arc?.colour) && Number.isInteger(arc.pays));
  return drawable && arcs.length === ARCS && typeof wheel?.unclear === "number";
}

/** @returns {Partial<Kept> & {version?: number}} */
const stored = () => recall(NAME, {});

/** This device's wheels, the oldest first, and the one that was left in the editor. @returns {Kept} */
export function kept() {
  const { wheels, draft } = stored();
  return {
    wheels: Array.isArray(wheels) ? wheels.filter(isWheel) : [],
    draft: isWheel(draft) ? draft : null,
  };
}

/** What a later version has stored is left as it is. */
export function canStore() {
  return (stored().version ?? VERSION) <= VERSION;
}

/** @param {Partial<Kept>} changed */
function store(changed) {
  if (!canStore()) return;
  remember(NAME, { version: VERSION, ...kept(), ...structuredClone(changed) });
}

/** @param {Wheel} wheel */
export function keepWheel(wheel) {
  const { wheels } = kept();
  if (!wheels.some((each) => sameWheel(each, wheel))) store({ wheels: [...wheels, wheel] });
}

/** @param {Wheel} wheel */
export function forgetWheel(wheel) {
  store({ wheels: kept().wheels.filter((each) => !sameWheel(each, wheel)) });
}

/** @param {Wheel | null} draft */
export function keepDraft(draft) {
  store({ draft });
}
