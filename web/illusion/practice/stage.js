import { html, render } from "lit-html";
import { wait } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { glide, places } from "../pieces/glide.js";
import { view } from "./view.js";

/** @import {Controls, Scene} from "./scene.js" */

const GLIDE_MS = 550;

/** Draws the practice round, moves its hand, and waits for time and for the child. */
export class Stage {
  element = element(html`<div class="ill-practice"></div>`);
  scene;
  #controls;
  /** The selector of what the hand points at. @type {string | null} */
  #target = null;
  /** @type {Controls["answer"]} */
  #answer = () => {};

  /** @param {Scene} scene @param {Omit<Controls, "answer">} ways */
  constructor(scene, ways) {
    this.scene = scene;
    this.#controls = { ...ways, answer: (/** @type {number | "doubt"} */ to) => this.#answer(to) };
    this.#draw();
    new ResizeObserver(() => {
      this.element.classList.toggle("ill-sideways", innerHeight > innerWidth);
      this.point(this.#target);
    }).observe(this.element);
  }

  /** The cards glide to their new places. @param {Partial<Scene>} changes */
  show(changes) {
    const [before, focused] = [places(this.element), document.activeElement];
    const hadFocus = this.element.contains(focused);
    this.scene = { ...this.scene, ...changes };
    this.#draw();
    if (hadFocus && !focused?.isConnected) this.#part("[role=status]")?.focus();
    this.point(this.#target);
    glide(this.element, before, GLIDE_MS);
  }

  /** @param {string | null} target A selector; null takes the hand away. */
  point(target) {
    this.#target = target;
    const pointer = /** @type {HTMLElement} */ (this.#part(".ill-pointer"));
    const box = target && this.#part(target)?.getBoundingClientRect();
    pointer.classList.toggle("pointing", Boolean(box));
    if (!box) return;
    const { x, y } = this.element.getBoundingClientRect();
    // Below the middle, so that the finger leaves a button's icon in sight.
    pointer.style.translate = `${box.x + box.width / 2 - x}px ${box.y + box.height * 0.7 - y}px`;
  }

  /** It never ends once the round has been left, which silences the rest. @param {number} ms */
  async pause(ms) {
    await wait(ms);
    if (!this.element.isConnected) await new Promise(() => {});
  }

  /**
   * The child's next tap. If she waits, the hand shows her where.
   * @param {string} target @param {number} patience In milliseconds.
   * @returns {Promise<number | "doubt">}
   */
  async tap(target, patience) {
    this.point(null);
    const hint = setTimeout(() => this.point(target), patience);
    const given = await new Promise((resolve) => {
      this.#answer = resolve;
    });
    clearTimeout(hint);
    this.point(null);
    return given;
  }

  #draw() {
    render(view(this.scene, this.#controls), this.element);
  }

  /** @param {string} selector @returns {HTMLElement | null} */
  #part(selector) {
    return this.element.querySelector(selector);
  }
}
