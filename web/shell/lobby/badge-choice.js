// A badge's shape and colour, chosen from pictures alone.
import { html } from "lit-html";
import { t } from "../texts.js";
import { attempt, fold } from "../ui/controls.js";
import { seatBadge } from "../ui/seat-tag.js";
import "./dialogs.css";

const BADGES = 40;

/** In the order of `seatBadge`. */
function shapeNames() {
  return [
    t("Star"),
    t("Moon"),
    t("Lightning"),
    t("Heart"),
    t("Leaf"),
    t("Fish"),
    t("Raindrop"),
    t("Flower"),
    t("Fir tree"),
    t("Music note"),
  ];
}

/** @param {import("../net/table.js").Table} table @param {import("../contract.js").Seat} seat */
export function badgeChoice(table, seat) {
  const names = shapeNames();
  const taken = table.view.seats.filter((other) => other !== seat).map(({ badge }) => badge);
  const free = [...Array(BADGES).keys()].filter((badge) => !taken.includes(badge));
  if (free.length < 2) return null;
  const coloursOf = (/** @type {number} */ shape) =>
    free.filter((badge) => badge % names.length === shape);
  const own = seat.badge % names.length;
  const pick = (/** @type {number | undefined} */ badge, /** @type {string} */ label) =>
    badge === undefined
      ? null
      : html`<button class="quiet" aria-label=${label} aria-pressed=${badge === seat.badge}
          @click=${attempt(() => table.send({ type: "set-badge", seat: seat.id, badge }))}
        >${seatBadge(badge)}</button>`;
  const badges = html`<div class="badge-choice" role="group" aria-label=${t("Badge")}>
    <div>${names.map((name, shape) => pick(shape === own ? seat.badge : coloursOf(shape)[0], name))}</div>
    <div class="colours">${coloursOf(own).map((badge, n) => pick(badge, t("Colour {n}", { n: n + 1 })))}</div>
  </div>`;
  return fold([seatBadge(seat.badge), t("Badge")], badges);
}
