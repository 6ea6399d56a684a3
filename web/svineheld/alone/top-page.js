// The wheel and the top, for those who play with a box of their own.
import { html, render } from "lit-html";
import { errorText } from "../../shell/errors.js";
import { request } from "../../shell/net/api.js";
import { recall, remember } from "../../shell/preferences.js";
import { t } from "../../shell/texts.js";
import { button, choice } from "../../shell/ui/controls.js";
import { wait } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { openSheet } from "../../shell/ui/sheet.js";
import { toast } from "../../shell/ui/toast.js";
import { sound } from "../board/sounds.js";
import { landingWords } from "../board/words.js";
import { isWheel, keepWheel, sameWheel } from "../options/own-wheels.js";
import { wheelChoices } from "../options/wheel-choices.js";
import { chipPicture } from "../pieces/chip.js";
import { Spinner } from "./spinner.js";

/** @import {Wheel} from "../view.js" */

/** Time for everyone to throw a real chip. */
const WHIRL_MS = 4500;
const CHOSEN = "svineheld-top";

class TopPage {
  element = element(html`<div class="sv-alone"></div>`);
  #spinner = new Spinner();
  #wheel = [recall(CHOSEN, null)].find(isWheel) ?? wheelChoices()[0].wheel;
  #isSpinning = false;

  constructor() {
    this.#draw();
  }

  #draw() {
    const { landed } = this.#spinner;
    const doing = this.#isSpinning
      ? t("Throw a chip!")
      : t("Tap or flick the top to set it going.");
    render(
      html`<p class="sv-told" role="status">${landed ? [chipPicture(landed.colour), landingWords(landed)] : doing}</p>
        ${this.#spinner.template(this.#wheel, this.#isSpinning ? null : () => this.#spin())}
        <div class="actions">
          ${button(t("Which wheel?"), () => this.#isSpinning || this.#choose(), { class: "quiet", icon: "edit" })}
        </div>`,
      this.element,
    );
  }

  async #spin() {
    if (this.#isSpinning) return;
    this.#isSpinning = true;
    this.#spinner.whirl();
    this.#draw();
    try {
      const landing = request("POST", "api/games/svineheld/land", { body: this.#wheel });
      const [landed] = await Promise.all([landing, wait(WHIRL_MS)]);
      if (!this.element.isConnected) return;
      await this.#spinner.fall(landed);
      sound("win");
    } catch (error) {
      this.#spinner.stand();
      toast(errorText(error));
    }
    this.#isSpinning = false;
    this.#draw();
  }

  /** @param {Wheel} wheel */
  #use(wheel) {
    this.#wheel = wheel;
    remember(CHOSEN, wheel);
    this.#spinner.stand();
    this.#draw();
  }

  #choose() {
    const wheels = wheelChoices();
    const chosen = String(wheels.findIndex(({ wheel }) => sameWheel(wheel, this.#wheel)));
    const keep = async (/** @type {Wheel} */ wheel) => {
      keepWheel(wheel);
      this.#use(wheel);
      return true;
    };
    const edit = async () => {
      const { editWheel } = await import("../options/wheel-editor.js");
      dialog.close();
      editWheel(this.#wheel, keep);
    };
    /** @type {[string, unknown][]} */
    const labels = wheels.map(({ label }, at) => [String(at), label]);
    const dialog = openSheet(t("Which wheel?"), [
      choice(t("Wheels on this device"), labels, chosen, (at) =>
        this.#use(wheels[Number(at)].wheel),
      ),
      html`<div class="actions">
        ${button(t("Copy the wheel in your box"), edit, { icon: "edit" })}
        ${button(t("Done"), () => dialog.close(), { class: "primary" })}
      </div>`,
    ]);
  }
}

export function topPage() {
  return new TopPage().element;
}
