import { errorText } from "../../shell/errors.js";
import { request } from "../../shell/net/api.js";
import { t } from "../../shell/texts.js";
import { attempt, button } from "../../shell/ui/controls.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { h, svg } from "../../shell/ui/dom.js";
import { download } from "../../shell/ui/download.js";
import { errorWords } from "../errors.js";
import { art } from "../pieces/art.js";
import { COLOURS, colourName } from "../pieces/chip.js";
import { oddsList } from "../pieces/odds.js";
import { ARC_DEGREES, pointAt, wheelPicture } from "../pieces/wheel.js";

/** @import {Arc, Colour, Wheel} from "../view.js" */

const PAYOUTS = [1, 2, 3, 4, 5, 6, 7, 8];
const MOST_UNCLEAR_PERCENT = 90;

/** The wheel, with each arc's number outside its rim. @param {Wheel} wheel */
function numbered(wheel) {
  const picture = wheelPicture(wheel);
  const numbers = wheel.arcs.map((_, at) =>
    svg("text", { class: "sv-number", ...pointAt(at * ARC_DEGREES, 111), dy: "0.35em" }, at + 1),
  );
  picture.append(...numbers);
  return picture;
}

/** @param {string} label @param {[string | number, string][]} choices @param {string | number} chosen @param {(value: string) => void} set */
function menu(label, choices, chosen, set) {
  const options = choices.map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
  const select = h("select", { "aria-label": label, onchange: () => set(select.value) }, options);
  return select;
}

/** The fields of one arc, which they change in place. @param {Arc} arc @param {number} at */
function arcFields(arc, at) {
  const number = at + 1;
  const colour = menu(
    t("Arc {number}: colour", { number }),
    COLOURS.map((each) => [each, colourName(each)]),
    arc.colour,
    (value) => {
      arc.colour = /** @type {Colour} */ (value);
      paint();
    },
  );
  const pays = menu(
    t("Arc {number}: parts paid", { number }),
    PAYOUTS.map((each) => [each, String(each)]),
    arc.pays,
    (value) => {
      arc.pays = Number(value);
    },
  );
  const paint = () => colour.style.setProperty("--chip", art.chips[arc.colour].fill);
  paint();
  return h("li", null, h("b", { "aria-hidden": true }, number), colour, pays);
}

/** @param {Wheel} wheel */
function unclearField(wheel) {
  const value = Math.round(wheel.unclear * 1000) / 10;
  const limits = { min: 0, max: MOST_UNCLEAR_PERCENT, step: "any", required: true };
  const input = h("input", { type: "number", value, ...limits });
  input.onchange = () => {
    if (input.validity.valid) wheel.unclear = Math.round(input.valueAsNumber * 1000) / 100_000;
  };
  return h("label", { class: "sv-unclear" }, t("Chance of no clear arc, in per cent"), input);
}

/**
 * Opens the editor on a copy of a wheel.
 * @param {Wheel} original @param {(wheel: Wheel) => Promise<boolean>} use
 */
export function editWheel(original, use) {
  let wheel = structuredClone(original);
  const preview = h("div", { class: "sv-preview" });
  const fields = h("div", { onchange: () => drawPreview() });
  const notice = h("p", { class: "sv-notice", role: "alert" });
  const file = h("input", { type: "file", accept: ".json,.txt,application/json", hidden: true });

  const drawPreview = () => preview.replaceChildren(numbered(wheel), oddsList(wheel));
  const draw = () => {
    const arcs = h("ol", { class: "sv-arcs" }, wheel.arcs.map(arcFields));
    fields.replaceChildren(arcs, unclearField(wheel));
    drawPreview();
  };

  /** @param {string} words @param {boolean} bad */
  const tell = (words, bad) => {
    notice.textContent = words;
    notice.classList.toggle("sv-bad", bad);
    notice.scrollIntoView({ block: "nearest" });
  };

  file.onchange = async () => {
    const body = file.files?.[0];
    if (!body) return;
    try {
      wheel = await request("POST", "api/games/svineheld/wheel", { body });
      draw();
      tell(t("The wheel from {file} is ready to use.", { file: body.name }), false);
    } catch (error) {
      tell(`${body.name}: ${errorText(error, errorWords())}`, true);
    }
    file.value = "";
  };

  const save = () => {
    const json = `${JSON.stringify(wheel, null, 2)}\n`;
    download("svineheld-wheel.json", new Blob([json], { type: "application/json" }));
  };

  const refuse = () => tell(errorWords()["bad-unclear"], true);
  const submit = async () => {
    if (!form.checkValidity()) refuse();
    else if (await use(wheel)) dialog.close();
  };
  const actions = h(
    "div",
    { class: "sv-actions" },
    button(t("Import a wheel"), () => file.click(), { sign: "up" }),
    button(t("Export this wheel"), () => (form.checkValidity() ? save() : refuse()), {
      sign: "save",
    }),
    h("button", { class: "primary" }, t("Use this wheel")),
  );
  const help = h("p", null, t("Go clockwise, and give each arc its colour and the parts it pays."));
  const look = { class: "sv-editor", novalidate: true, onsubmit: attempt(submit) };
  /** @type {HTMLFormElement} */
  const form = h("form", look, help, preview, fields, notice, actions, file);
  draw();
  const dialog = openDialog(t("Edit the wheel"), form, { wide: true });
}
