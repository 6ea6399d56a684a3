import { animate, fly } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { partPicture } from "../pieces/pig.js";
import { sound } from "./sounds.js";

/** @import {Part} from "../view.js" */

const FLIGHT = { duration: 650, arc: 40, spin: -200 };
const SHAKE = [0, -7, 6, -5, 3, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));

/** Parts on their way between the pile and the pigs. */
export class Flights {
  /** By seat, the parts that are a pig's but still in the air. @type {Set<Part>[]} */
  #flying;
  #layout;

  /** @param {import("./layout.js").Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    /** By seat, with the parts in the air. */
    this.pigs = [...layout.display.pigs];
    this.#flying = this.pigs.map(() => new Set());
  }

  /** @param {number} seat @param {Part} part @param {DOMRect} from */
  async gain(seat, part, from, delay = 0) {
    this.pigs[seat] = [...this.pigs[seat], part];
    this.#flying[seat].add(part);
    const to = this.#layout.placeInPig(seat, part);
    await fly(element(partPicture(part)), from, to, { ...FLIGHT, delay });
    this.#flying[seat].delete(part);
    this.#draw();
    sound("part");
    animate(this.#layout.find(".sv-pig-box", seat), { transform: ["scale(1.07)", "none"] });
  }

  /** Takes a part from a pig, and says where it was. @param {number} seat @param {Part} part */
  lose(seat, part) {
    const was = this.#layout.placeInPig(seat, part);
    this.pigs[seat] = this.pigs[seat].filter((each) => each !== part);
    this.#draw();
    animate(this.#layout.find(".sv-pig-box", seat), SHAKE, 600);
    return was;
  }

  /** A part that is nobody's meanwhile. @param {Part} part @param {DOMRect} from @param {DOMRect} to */
  carry(part, from, to) {
    return fly(element(partPicture(part)), from, to, { arc: 60, spin: 360 });
  }

  #draw() {
    const pigs = this.pigs.map((pig, seat) => pig.filter((part) => !this.#flying[seat].has(part)));
    this.#layout.draw({ pigs });
  }
}
