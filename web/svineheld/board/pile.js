import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { PARTS, partPicture } from "../pieces/pig.js";
import { pointAt } from "../pieces/wheel.js";

/** @import {Part} from "../view.js" */

/** The stacks lie along the wheel's left rim. */
const FIRST_DEGREES = 317;
const STEP_DEGREES = 13.4;
const RADIUS_PERCENT = 59;

/** The parts that nobody has yet: a loose stack of each, as high as there are parts in it. */
export class Pile {
  #stacks = PARTS.map((_, at) => {
    const { x, y } = pointAt(FIRST_DEGREES - at * STEP_DEGREES, RADIUS_PERCENT);
    return h("div", { class: "sv-stack", "--x": `${x}%`, "--y": `${y}%` });
  });
  element = h("div", { class: "sv-pile", role: "img" }, this.#stacks);

  /** @param {Record<Part, number>} pile */
  show(pile) {
    for (const [at, stack] of this.#stacks.entries()) {
      const part = PARTS[at];
      while (stack.children.length > pile[part]) stack.lastChild?.remove();
      for (let height = stack.children.length; height < pile[part]; height++) {
        const picture = partPicture(part);
        picture.style.rotate = `${((height * 23 + at * 37) % 56) - 28}deg`;
        stack.append(picture);
      }
    }
    const count = Object.values(pile).reduce((sum, each) => sum + each);
    this.element.ariaLabel = t("Parts in the pile: {count}", { count });
  }

  /** @param {Part} part */
  placeOf(part) {
    return this.#stacks[PARTS.indexOf(part)].getBoundingClientRect();
  }
}
