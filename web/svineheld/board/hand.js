import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { COLOURS } from "../pieces/chip.js";
import { chipButton } from "./chip-button.js";
import { isShared } from "./sharing.js";

/**
 * A seat's four chips, to throw. The buttons are never `disabled`, so that they keep the focus.
 * @param {import("./display.js").Display} display @param {number} seat
 * @param {import("./display.js").Actions} actions
 */
export function hand(display, seat, { play, choose, pick, acknowledge }) {
  const { view } = display;
  const bets = view.moves.filter((move) => move.type === "bet" && move.seat === seat);
  const idle = !bets.length;
  // Where others look on, a gap among the four chips would tell which one lies face down.
  const missing = isShared(view) ? null : view.game.hidden[seat];
  const chips = COLOURS.map((colour) => {
    const bet = bets.find((move) => move.colour === colour);
    const tap = () => {
      if (isShared(view) && !idle) acknowledge(seat, !!bet);
      if (bet) choose(bet);
    };
    return chipButton(display, colour, bet, tap, idle || colour === missing);
  });
  const picked = idle ? null : display.picked;
  const next = () => (picked ? play(picked) : idle || pick(bets));
  return html`<div class="sv-hand" role="group" tabindex="-1" aria-label=${t("Chips to throw")}>
    ${chips}
    <button class="sv-pick ${picked ? "primary" : ""}" aria-disabled=${idle} @click=${next}>
      ${picked ? t("Throw!") : t("Pick for me")}
    </button>
  </div>`;
}
