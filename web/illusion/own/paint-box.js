import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { attempt, button } from "../../shell/ui/controls.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { element, renderKeepingFocus } from "../../shell/ui/render.js";
import { ink } from "../pieces/colours.js";
import { ARROWS, drawGrid, newCanvas } from "./canvas.js";
import { blankGrid, COLUMNS, fill, INKS, ROWS, stamp, stroke } from "./grid.js";
import { Painting } from "./painting.js";
import { openPhoto } from "./photo.js";
import { inWords } from "./refusals.js";
import { simplified } from "./tidy.js";
import { BRUSH_RADII, choices, SHAPE_RADII, toolPicture } from "./tools.js";
import "./paint-box.css";

/** @import {Grid, Point} from "./grid.js" @typedef {(grid: Grid) => Promise<() => void>} Finish What it returns is called once the box has closed. */

const STEP = 12.5;

/** Four pots and white, a brush, a fill and three shapes. No number shows. */
class PaintBox {
  element = element(html`<div class="paint-box"></div>`);
  painting = new Painting();
  #canvas = newCanvas();
  /** @type {import("./tools.js").Chosen} */
  #chosen = { ink: 1, tool: "brush", size: 1 };
  /** The finger that paints, and where it last was. @type {{id: number, at: Point} | undefined} */
  #finger;
  /** Where the keyboard paints. */
  #mark = { x: COLUMNS / 2, y: ROWS / 2 };
  #frame = 0;
  #finish;

  /** @param {(grid: Grid) => Promise<void>} finish */
  constructor(finish) {
    this.#finish = finish;
    this.#draw();
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }, box = this.#canvas.getBoundingClientRect()) {
    return {
      x: ((clientX - box.x) / box.width) * COLUMNS,
      y: ((clientY - box.y) / box.height) * ROWS,
    };
  }

  /** @param {Point} at */
  #touch(at) {
    const { ink, tool, size } = this.#chosen;
    this.painting.begin();
    if (tool === "brush") stroke(this.painting.grid, ink, at, at, BRUSH_RADII[size]);
    else if (tool === "fill") fill(this.painting.grid, ink, at);
    else stamp(this.painting.grid, ink, tool, at, SHAPE_RADII[size]);
    this.#showSoon();
  }

  /** A palm that comes down beside the finger paints nothing. @param {PointerEvent} event */
  #down = (event) => {
    if (this.#finger || event.button) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#finger = { id: event.pointerId, at: this.#pointOf(event) };
    this.#touch(this.#finger.at);
  };

  /** @param {PointerEvent} event */
  #move = (event) => {
    const [finger, { ink, tool, size }] = [this.#finger, this.#chosen];
    if (finger?.id !== event.pointerId || tool !== "brush") return;
    const box = this.#canvas.getBoundingClientRect();
    // A slow phone gathers the points between two frames.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const to = this.#pointOf(each, box);
      stroke(this.painting.grid, ink, finger.at, to, BRUSH_RADII[size]);
      finger.at = to;
    }
    this.#showSoon();
  };

  /** @param {PointerEvent} event */
  #up = ({ pointerId }) => {
    if (this.#finger?.id !== pointerId) return;
    this.#finger = undefined;
    this.painting.keep();
    this.#draw();
  };

  /** @param {KeyboardEvent} event */
  #press = (event) => {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across !== undefined) {
      const x = Math.min(Math.max(this.#mark.x + across * STEP, 0), COLUMNS);
      const y = Math.min(Math.max(this.#mark.y + down * STEP, 0), ROWS);
      this.#mark = { x, y };
      announce(t("{x} across, {y} down", { x: x / STEP, y: y / STEP }));
    } else if (event.key === "Enter" || event.key === " ") {
      this.#touch(this.#mark);
      this.painting.keep();
      announce(t("Painted."));
    } else return;
    event.preventDefault();
    this.#draw();
  };

  #showSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      drawGrid(this.painting.grid, this.#canvas);
    });
  }

  /** @param {Grid} grid */
  #become = (grid) => {
    this.painting.become(grid);
    this.#draw();
  };

  /** @param {Element} input */
  #pickPhoto = async (input) => {
    const picker = /** @type {HTMLInputElement} */ (input);
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) this.#draw(await openPhoto(file, this.#become));
  };

  async #done() {
    if (this.painting.isBlank) return this.#draw(t("Paint something first."));
    try {
      await this.#finish(this.painting.grid);
      this.painting.become(blankGrid());
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code !== "too-intricate")
        return this.#draw(inWords(error));
      this.painting.become(simplified(this.painting.grid));
      this.#draw(
        t(
          "That had too many small details, so they have been smoothed away. Tap Done if you like it.",
        ),
      );
    }
  }

  #draw(problem = "") {
    const { painting } = this;
    const { tool, size } = this.#chosen;
    const { pots, tools, sizes } = choices(this.#chosen, (changed) => {
      Object.assign(this.#chosen, changed);
      this.#draw();
    });
    /** @param {string} name @param {unknown} picture @param {() => unknown} action */
    const deed = (name, picture, action, isPossible = true) =>
      html`<button class="quiet" aria-label=${name} title=${name} aria-disabled=${!isPossible}
        @click=${() => isPossible && action()}>${picture}</button>`;
    const undo = () => {
      painting.undo();
      this.#draw();
    };
    const pick = () => this.element.querySelector("input")?.click();
    const look = {
      "--x": this.#mark.x / COLUMNS,
      "--y": this.#mark.y / ROWS,
      "--reach": (tool === "brush" || tool === "fill" ? BRUSH_RADII : SHAPE_RADII)[size] / COLUMNS,
    };
    this.element.style.setProperty("--chosen", ink(INKS[this.#chosen.ink]));
    renderKeepingFocus(
      html`<div class="paint-room">
          <div class="paint-card" tabindex="0" role="application" ${cssVars(look)}
            aria-label=${t("The card. Move with the arrow keys, and paint with Enter.")}
            @pointerdown=${this.#down} @pointermove=${this.#move} @pointerup=${this.#up}
            @pointercancel=${this.#up} @keydown=${this.#press}>${this.#canvas}</div>
        </div>
        <div class="paint-things">
          <p class="warning" role="alert">${problem}</p>
          <div>${pots}${deed(t("Undo"), toolPicture("undo"), undo, painting.canUndo)}</div>
          <div>${tools}${deed(t("Take a picture"), toolPicture("photo"), pick)}</div>
          <div>
            ${sizes}${deed(t("Start over"), icon("bin"), () => this.#become(blankGrid()), !painting.isBlank)}
            ${button(t("Done"), () => this.#done(), { class: "primary" })}
          </div>
          <input type="file" accept="image/*" hidden @change=${attempt((picker) => this.#pickPhoto(picker))}>
        </div>`,
      this.element,
    );
    drawGrid(painting.grid, this.#canvas);
  }
}

/** @param {string} title @param {Finish} finish If it fails, the card stays in the box. */
export function openPaintBox(title, finish) {
  const box = new PaintBox(async (grid) => {
    const next = await finish(grid);
    dialog.close();
    next();
  });
  const dialog = openDialog(title, box.element, { wide: true });
  // The page may go in the middle of a stroke.
  const keep = () => box.painting.keep();
  addEventListener("pagehide", keep);
  dialog.addEventListener("close", () => removeEventListener("pagehide", keep));
}
