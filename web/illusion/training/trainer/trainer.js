import { html, nothing, render } from "lit-html";
import { t } from "../../../shell/texts.js";
import { button } from "../../../shell/ui/controls.js";
import { element } from "../../../shell/ui/render.js";
import { askFirst } from "../../../shell/ui/sheet.js";
import { beads } from "../../coach/verdict.js";
import { card } from "../../pieces/card.js";
import { chimes } from "../chimes.js";
import { dealPair } from "../deal.js";
import { isReadable, startAfresh } from "../kept/parts.js";
import { PAIRS, SESSIONS, unfinished } from "../kept/sessions.js";
import { unreadableNote } from "../kept/unreadable.js";
import { foolingStyles } from "./fooling-styles.js";
import { history } from "./history.js";
import { Session } from "./session.js";
import { sight } from "./sight.js";
import { beliefs, points } from "./threshold.js";
import "./trainer.css";

/** @param {string} name @param {string} title @param {unknown[]} parts */
function panel(name, title, ...parts) {
  return html`<section class="panel ${name}"><h2 tabindex="-1">${title}</h2>${parts}</section>`;
}

/** @param {unknown} start The button. */
async function welcome(start) {
  const { cards } = await dealPair({ ratio: 1 });
  const words = t(
    "Pick the card with more of one colour, {count} times. The better you do, the harder it gets.",
    { count: PAIRS },
  );
  const title = t("How small a difference can you see?");
  return [
    html`<div class="trainer-fan">${cards.map(({ all }) => card(all))}</div>`,
    panel("trainer-welcome", title, html`<p>${words}</p>`, start),
  ];
}

/** @param {import("../kept/sessions.js").Session[]} sessions Finished ones. @param {unknown} start */
function standing(sessions, start) {
  const measured = beliefs(sessions).map(points);
  const outcomes = sessions[sessions.length - 1].answers.map(({ right }) => right);
  const score = { n: outcomes.filter(Boolean).length, count: outcomes.length };
  return [
    panel(
      "trainer-sight",
      t("The smallest difference you can see"),
      sight(measured[measured.length - 1]),
      start,
      html`<p class="trainer-last">
        ${t("Last time: {n} of {count} right", score)}${beads(outcomes, outcomes.length)}
      </p>`,
    ),
    panel("trainer-history", t("Your eye over time"), history(sessions, measured)),
    panel("trainer-styles", t("Styles that fool you"), foolingStyles(sessions)),
  ];
}

class Trainer {
  element = element(html`<div class="trainer"></div>`);

  async home() {
    const finished = SESSIONS.value.filter(({ answers }) => answers.length >= PAIRS);
    const fresh = finished.length ? t("Train again") : t("Start training");
    const look = { class: "primary coach-go" };
    const start = button(unfinished() ? t("Carry on") : fresh, () => this.#train(), look);
    const warning = t("This forgets all your training on this device.");
    const forget = () => askFirst(t("Start afresh"), warning, () => this.#forget());
    const canForget = SESSIONS.value.length > 0 || !isReadable();
    const parts = finished.length ? standing(finished, start) : await welcome(start);
    render(
      html`${unreadableNote()}
        <div class="coach ${finished.length ? "trainer-home" : "trainer-first"}">
          ${parts}
          <footer>
            <p>${t("Your progress stays on this device.")}</p>
            ${canForget ? button(t("Start afresh"), forget, { class: "quiet" }) : nothing}
          </footer>
        </div>`,
      this.element,
    );
  }

  async #train() {
    const session = new Session(async () => {
      await this.home();
      this.element.querySelector("h2")?.focus();
      chimes.finished();
    });
    await session.deal();
    render(session.element, this.element);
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
