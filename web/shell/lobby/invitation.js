import { FRONT, tablePath } from "../navigation.js";
import { t } from "../texts.js";
import { copyText } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { h, redraw, svg } from "../ui/dom.js";
import { live } from "../ui/live-part.js";
import { tiles } from "../ui/tiles.js";
import { toast } from "../ui/toast.js";

/**
 * @typedef {import("../net/table.js").Table} Table
 * @typedef {{url: string, others: string[], reachable: boolean, qr: {size: number, path: string}}} Invitation
 */

/** @param {Invitation} invitation */
function qrCode({ qr }) {
  const viewBox = `0 0 ${qr.size} ${qr.size}`;
  const label = { role: "img", "aria-label": t("QR code of the table's link") };
  return svg("svg", { viewBox, ...label }, svg("path", { d: qr.path }));
}

/** A link that breaks between its parts, and not inside a number. @param {string} url */
function breakable(url) {
  return url.split(/(?=:\d|\/t\/)/).map((part) => [part, h("wbr")]);
}

/** The code, the QR code and the link. @param {Table} table */
export function invitation(table) {
  const qr = h("div", { class: "qr" });
  const address = h("p", { class: "address" }, breakable(FRONT + tablePath(table.code)));
  const warning = h(
    "p",
    { class: "warning", hidden: true },
    t("Phones cannot reach this computer yet."),
  );
  /** @type {Invitation | undefined} */
  let found;
  const fetchLink = async () => {
    found = await table
      .request("GET", `/invitation?page=${encodeURIComponent(FRONT)}`)
      .catch(() => found);
    if (!found) return;
    redraw(qr, qrCode(found));
    redraw(address, breakable(found.url));
    warning.hidden = found.reachable;
  };
  const copy = async () =>
    toast(
      (await copyText(address))
        ? t("The link is copied.")
        : t("The link is selected. Copy it from here."),
    );
  const help = async () => (await import("./no-phone.js")).openNoPhone(found?.others ?? []);
  return h(
    "div",
    { class: "invitation" },
    qr,
    h(
      "div",
      { class: "table-code" },
      h("p", null, t("Scan, or type the code")),
      tiles(table.view.table.code),
    ),
    address,
    warning,
    h(
      "div",
      { class: "actions" },
      button(t("Copy link"), copy, { class: "small", sign: "link" }),
      button(t("No phone gets in?"), help, { class: "quiet small" }),
    ),
    // A server that comes back may have another address.
    live(
      table,
      () => table.online,
      () => void (table.online && fetchLink()),
    ),
  );
}

/** Beside the board on a screen with no seat, so that latecomers can join. @param {Table} table */
export function invitationRail(table) {
  const shown = () => !table.held.length && !table.view.table.locked;
  const seats = async () => (await import("./seat-dialog.js")).openSeats(table);
  const rail = () =>
    h(
      "div",
      { class: "rail" },
      invitation(table),
      button(t("Take a seat"), seats, { class: "quiet small" }),
    );
  return live(table, shown, () => shown() && rail());
}
