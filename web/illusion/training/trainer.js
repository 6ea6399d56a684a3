import { t } from "../../shell/texts.js";
import { button } from "../../shell/ui/controls.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { element } from "../../shell/ui/render.js";
import { askFirst } from "../../shell/ui/sheet.js";
import { beads } from "../coach/verdict.js";
import { card } from "../pieces/card.js";
import { chimes } from "./chimes.js";
import { history } from "./history.js";
import { isReadable, PAIRS, progress, startAfresh, unfinished } from "./progress.js";
import { Session } from "./session.js";
import { sight } from "./sight.js";
import { dealPair } from "./stock.js";
import { beliefs, points } from "./threshold.js";
import { tricksters } from "./tricksters.js";
import { unreadableNote } from "./unreadable.js";
import "./trainer.css";

/** @typedef {import("../../shell/ui/dom.js").Child} Child */

/** @param {string} name @param {string} title @param {Child[]} parts */
function panel(name, title, ...parts) {
  return h("section", { class: `panel ${name}` }, h("h2", { tabindex: -1 }, title), ...parts);
}

/** @param {HTMLElement} start */
async function welcome(start) {
  const { cards } = await dealPair({ ratio: 1 });
  const fan = cards.map(({ all }) => card(all));
  const words = t(
    "Pick the card with more of one colour, {count} times. The better you do, the harder it gets.",
    { count: PAIRS },
  );
  const title = t("How small a difference can you see?");
  return [
    h("div", { class: "trainer-fan" }, fan),
    panel("trainer-welcome", title, h("p", null, words), start),
  ];
}

/** @param {import("./progress.js").Session[]} sessions Finished ones. @param {HTMLElement} start */
function standing(sessions, start) {
  const measured = beliefs(sessions).map(points);
  const outcomes = sessions[sessions.length - 1].answers.map(({ right }) => right);
  const score = { n: outcomes.filter(Boolean).length, count: outcomes.length };
  const last = [t("Last time: {n} of {count} right", score), beads(outcomes, outcomes.length)];
  return [
    panel(
      "trainer-sight",
      t("The smallest difference you can see"),
      sight(measured[measured.length - 1]),
      start,
      h("p", { class: "trainer-last" }, last),
    ),
    panel("trainer-history", t("Your eye over time"), history(sessions, measured)),
    panel("trainer-styles", t("Styles that fool you"), tricksters(sessions)),
  ];
}

class Trainer {
  element = h("div", { class: "trainer" });

  async home() {
    const finished = progress().sessions.filter(({ answers }) => answers.length >= PAIRS);
    const fresh = finished.length ? t("Train again") : t("Start training");
    const look = { class: "primary coach-go" };
    const start = element(button(unfinished() ? t("Carry on") : fresh, () => this.#train(), look));
    const warning = t("This forgets all your training on this device.");
    const forget = () => askFirst(t("Start afresh"), warning, () => this.#forget());
    const canForget = progress().sessions.length > 0 || !isReadable();
    const footer = h(
      "footer",
      null,
      h("p", null, t("Your progress stays on this device.")),
      canForget && button(t("Start afresh"), forget, { class: "quiet" }),
    );
    const parts = finished.length ? standing(finished, start) : await welcome(start);
    const kind = finished.length ? "trainer-home" : "trainer-first";
    redraw(this.element, unreadableNote(), h("div", { class: `coach ${kind}` }, parts, footer));
  }

  async #train() {
    const session = new Session(async () => {
      await this.home();
      this.element.querySelector("h2")?.focus();
      chimes.finished();
    });
    await session.deal();
    redraw(this.element, session.element);
    scrollTo(0, 0);
    session.focus();
  }

  #forget() {
    startAfresh();
    return this.home();
  }
}

export default async function trainer() {
  const page = new Trainer();
  await page.home();
  return page.element;
}
