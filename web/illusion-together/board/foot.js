import { html } from "lit-html";
import { seatName, withNames } from "../../shell/names.js";
import { list, t } from "../../shell/texts.js";
import { button } from "../../shell/ui/controls.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { scoresBefore, standing } from "./leaders.js";
import "./foot.css";

/**
 * @import {TogetherView as View} from "../view.js"
 * @import {Reveal} from "./reveal.js"
 * @import {Connection} from "../../shell/contract.js"
 */

const MOST_NAMED = 2;

/** @param {View} view @param {Reveal | undefined} reveal */
function progress(view, reveal) {
  const { answered, card } = view.game;
  if (reveal) {
    const waitsForHost = card === null && view.stoppable && !reveal.isPlaying;
    return waitsForHost && !view.may.includes("stop") ? t("The host brings the next card.") : "";
  }
  const others = [
    ...answered,
    ...view.game.late,
    ...(view.table.settings.classroom ? view.away : []),
  ];
  const awaited = [...view.seats.keys()].filter((seat) => !others.includes(seat));
  if (answered.length && awaited.length && awaited.length <= MOST_NAMED && !view.moves.length) {
    return t("Waiting for {names}", { names: list(awaited.map((seat) => seatName(view, seat))) });
  }
  const count = answered.length + awaited.length;
  return t("{n} of {count} have answered", { n: answered.length, count });
}

/** This device's own seats. A new score waits for its verdict. @param {View} view @param {Reveal | undefined} reveal */
function ownStanding(view, reveal) {
  const scores = reveal && !reveal.isKnown ? scoresBefore(view.game) : view.game.scores;
  return view.mine.map(
    (seat) => html`<b>
      ${seatBadge(view.seats[seat].badge)}
      <span class="visually-hidden">${withNames(seatName(view, seat))}</span>
      ${view.mine.length > 1 ? scores[seat] : standing(scores, seat)}
    </b>`,
  );
}

/** @param {View} view @param {Reveal | undefined} reveal @param {Connection} connection */
function action(view, reveal, connection) {
  if (reveal?.isPlaying) return button(t("Skip"), reveal.skip, { class: "quiet" });
  if (!view.may.includes("stop")) return null;
  const stop = () => connection.send({ type: "stop", turn: view.turn });
  return reveal
    ? button(t("Next card"), stop, { class: "primary", icon: "play" })
    : button(t("Measure now"), stop);
}

/** How it stands, and the host's button. @param {View} view @param {Reveal | undefined} reveal @param {Connection} connection */
export function foot(view, reveal, connection) {
  return html`<div class="tg-foot">
    <p>
      ${view.mine.length ? html`<span class="tg-own">${ownStanding(view, reveal)}</span>` : null}
      <span>${withNames(progress(view, reveal))}</span>
    </p>
    ${action(view, reveal, connection)}
  </div>`;
}
