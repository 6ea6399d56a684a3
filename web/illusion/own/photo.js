// A card from a photo. The photo stays in this page: only the grid goes on.
import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { button } from "../../shell/ui/controls.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { element } from "../../shell/ui/render.js";
import { ARROWS, drawGrid, newCanvas, penOf } from "./canvas.js";
import { COLUMNS, ROWS } from "./grid.js";
import { inksOf, USUAL_WHITENESS } from "./photo-inks.js";
import "./paint-box.css";

const MOST_BYTES = 40_000_000;
const MOST_PIXELS = 120_000_000;
/** It is shrunk once to this, which is enough for the closest crop. */
const LONGEST_SIDE = 1400;
const MOST_ZOOM = 4;
const STEP = 12;

/** On white, as on paper; or else why not, in words. @param {File} file */
async function decoded(file) {
  const tooLarge = t("That picture is too large. Pick a smaller one.");
  if (file.size > MOST_BYTES) return tooLarge;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((settle) => {
    image.onload = image.onerror = settle;
  });
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height)
    return t("That file is no picture that this browser can open. Try a JPEG or a PNG.");
  if (width * height > MOST_PIXELS) return tooLarge;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = newCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = Object.assign(penOf(canvas), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** The part of a photo that is on the card. It always covers the card. */
class Crop {
  zoom = 1;
  whiteness = USUAL_WHITENESS;
  /** From the card's middle to the photo's, in cells. */
  #offset = [0, 0];
  #quarterTurns;
  #photo;
  #pen = penOf(newCanvas());

  /** @param {HTMLCanvasElement} photo One that lies on its side is stood up. */
  constructor(photo) {
    this.#photo = photo;
    this.#quarterTurns = Number(photo.width > photo.height);
  }

  turn() {
    this.#quarterTurns++;
    this.#offset = [-this.#offset[1], this.#offset[0]];
  }

  /** @param {number} across @param {number} down */
  move(across, down) {
    this.#offset = [this.#offset[0] + across, this.#offset[1] + down];
  }

  grid() {
    const { width, height } = this.#photo;
    const sides = this.#quarterTurns % 2 ? [height, width] : [width, height];
    const scale = this.zoom * Math.max(COLUMNS / sides[0], ROWS / sides[1]);
    this.#offset = [COLUMNS, ROWS].map((side, n) => {
      const spare = (sides[n] * scale - side) / 2;
      return Math.min(Math.max(this.#offset[n], -spare), spare);
    });
    const pen = Object.assign(this.#pen, { imageSmoothingQuality: "high" });
    pen.setTransform(scale, 0, 0, scale, COLUMNS / 2 + this.#offset[0], ROWS / 2 + this.#offset[1]);
    pen.rotate((this.#quarterTurns * Math.PI) / 2);
    pen.drawImage(this.#photo, -width / 2, -height / 2);
    return inksOf(pen.getImageData(0, 0, COLUMNS, ROWS).data, this.whiteness);
  }
}

/**
 * @param {File} file @param {(grid: import("./grid.js").Grid) => void} use
 * @returns {Promise<string>} why the file cannot be used, if it cannot
 */
export async function openPhoto(file, use) {
  const photo = await decoded(file);
  if (typeof photo === "string") return photo;
  const crop = new Crop(photo);
  const canvas = drawGrid(crop.grid());
  let frame = 0;
  /** @param {() => unknown} change */
  const after = (change) => {
    change();
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => drawGrid(crop.grid(), canvas));
  };
  let last = [0, 0];
  /** @param {PointerEvent} event */
  const drag = ({ type, clientX, clientY, pointerId, currentTarget, isPrimary }) => {
    const card = /** @type {Element} */ (currentTarget);
    const [before, cells] = [last, COLUMNS / card.clientWidth];
    if (!isPrimary) return;
    last = [clientX, clientY];
    if (type === "pointerdown") card.setPointerCapture(pointerId);
    else if (card.hasPointerCapture(pointerId))
      after(() => crop.move((clientX - before[0]) * cells, (clientY - before[1]) * cells));
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    after(() => crop.move(way[0] * STEP, way[1] * STEP));
  };
  /** @param {string} label @param {"zoom" | "whiteness"} name @param {number} least @param {number} most */
  const slider = (label, name, least, most) => {
    const slide = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      after(() => Object.assign(crop, { [name]: target.valueAsNumber }));
    return html`<label>${label}<input type="range" min=${least} max=${most} step="0.05" .value=${String(crop[name])} @input=${slide}></label>`;
  };
  const done = () => {
    use(crop.grid());
    dialog.close();
  };
  const content = element(html`<div class="paint-box">
    <div class="paint-room">
      <div class="paint-card" tabindex="0" role="img" aria-label=${t("The picture. Drag it, or move it with the arrow keys.")}
        @pointerdown=${drag} @pointermove=${drag} @keydown=${press}>${canvas}</div>
    </div>
    <div class="paint-things">
      ${slider(t("Zoom"), "zoom", 1, MOST_ZOOM)}
      ${slider(t("More white"), "whiteness", 0, 1)}
      <div>
        ${button(t("Turn it"), () => after(() => crop.turn()), { class: "quiet turn", icon: "again" })}
        ${button(t("Use it"), done, { class: "primary" })}
      </div>
    </div>
  </div>`);
  const dialog = openDialog(t("Take a picture"), content, { wide: true });
  return "";
}
