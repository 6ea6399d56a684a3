import { useGame } from "../games.js";
import { requestFile } from "../net/api.js";
import { recall, remember } from "../preferences.js";
import { LANGUAGES, language, t } from "../texts.js";
import { attempt, choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { openSheet } from "../ui/sheet.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/i;
const OFFSET = { type: "number", min: -5, max: 5, step: 0.5 };

/** What belongs to the printer is kept for the next set. */
function printer() {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  return { paper, flip: "long", offset_x: 0, offset_y: 0, ...recall("printer", {}) };
}

/** @param {string} name @param {import("../contract.js").Choices} [options] the table's */
export async function openPrint(name, options) {
  const { page } = await useGame(name);
  const kept = printer();
  const order = { lang: language(), layout: "" };
  const seed = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, step: 1 });
  const [x, y] = [kept.offset_x, kept.offset_y].map((value) => h("input", { ...OFFSET, value }));
  const field = (/** @type {string} */ label, /** @type {Element} */ input) =>
    h("label", null, h("span", null, label), input);
  const status = h("p", { class: "note", role: "status" });

  const duplex = h(
    "div",
    { class: "stack" },
    choice(
      t("The printer flips on the"),
      [
        ["long", t("Long edge")],
        ["short", t("Short edge")],
      ],
      kept.flip,
      (flip) => Object.assign(kept, { flip }),
    ),
    h("div", { class: "field-row" }, field(t("Offset x (mm)"), x), field(t("Offset y (mm)"), y)),
    h(
      "p",
      { class: "note" },
      t("For two-sided sheets. The test page shows which offsets your printer needs."),
    ),
  );
  const pickLayout = (/** @type {string} */ layout) => {
    order.layout = layout;
    duplex.hidden = layout === "fold";
  };
  const onsubmit = attempt(async () => {
    Object.assign(kept, { offset_x: Number(x.value), offset_y: Number(y.value) });
    remember("printer", kept);
    const chosen = {
      layout: order.layout || undefined,
      seed: seed.value ? seed.valueAsNumber : undefined,
    };
    const body = { ...kept, ...order, ...chosen, options };
    status.textContent = t("Making the PDF…");
    const file = await requestFile("POST", `api/games/${name}/print`, { body }).finally(() =>
      status.replaceChildren(),
    );
    download(`${name}-${order.lang}.pdf`, file);
    status.textContent = t("The PDF is in your downloads. Print it in colour, at actual size.");
  });
  const more = h(
    "details",
    null,
    h("summary", null, t("More choices")),
    h(
      "div",
      { class: "stack" },
      choice(
        t("Layout"),
        [
          ["", t("Recommended")],
          ["duplex", t("Two-sided")],
          ["fold", t("Fold-over layout")],
        ],
        "",
        pickLayout,
      ),
      duplex,
      h("div", { class: "field-row" }, field(t("Seed, to print an earlier set again"), seed)),
    ),
  );
  // A browser cannot point at a wrong value inside a closed part.
  more.addEventListener("invalid", () => Object.assign(more, { open: true }), true);
  return openSheet(
    t("Print {game}", { game: page.title }),
    h(
      "form",
      { class: "stack", onsubmit },
      h("p", null, t("A whole set to cut out, with the rules.")),
      choice(
        t("Paper"),
        [
          ["a4", "A4"],
          ["letter", "Letter"],
        ],
        kept.paper,
        (paper) => Object.assign(kept, { paper }),
      ),
      choice(t("Language"), Object.entries(LANGUAGES), order.lang, (lang) =>
        Object.assign(order, { lang }),
      ),
      more,
      h("button", { class: "primary large" }, t("Download the PDF")),
      status,
    ),
  );
}
