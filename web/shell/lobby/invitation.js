import { html } from "lit-html";
import { FRONT, tablePath } from "../navigation.js";
import { relaying } from "../net/backend.js";
import { t } from "../texts.js";
import { copyText } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { TableElement } from "../ui/table-element.js";
import { codeTiles } from "../ui/tiles.js";
import { toast } from "../ui/toast.js";

/** @typedef {{url: string, others: string[], reachable: boolean, qr: {size: number, path: string}}} Link */

/** @param {Link} link */
function qrCode({ qr: { size, path } }) {
  const label = t("QR code of the table's link");
  return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}><path d=${path} /></svg>`;
}

/** A link that breaks between its parts, and not inside a number. @param {string} url */
function breakable(url) {
  return url.split(/(?=:\d|\/t\/)/).map((part) => html`${part}<wbr>`);
}

/** The code, the QR code and the link. */
export class Invitation extends TableElement {
  /** @type {Link | undefined} */
  #link;
  #wasOnline = false;

  get #isOpen() {
    return relaying?.isOpenToGuests(this.table.code) ?? true;
  }

  connectedCallback() {
    this.className = "invitation";
    this.#wasOnline = false;
    super.connectedCallback();
  }

  update() {
    super.update();
    // A server that comes back may have another address.
    const isOnline = this.table.online && this.#isOpen;
    if (isOnline && !this.#wasOnline) this.#fetchLink();
    this.#wasOnline = isOnline;
  }

  async #fetchLink() {
    const wanted = () => this.isConnected && this.table.online;
    this.#link = await this.table
      .request("GET", `/invitation?page=${encodeURIComponent(FRONT)}`, { wanted })
      .catch(() => this.#link);
    super.update();
  }

  async #copy() {
    const isCopied = await copyText(/** @type {HTMLElement} */ (this.querySelector(".address")));
    toast(isCopied ? t("The link is copied.") : t("The link is selected. Copy it from here."));
  }

  template() {
    const { code, view } = this.table;
    if (!this.#isOpen) return html`${relaying?.beforeInviting(code)}`;
    const link = this.#link;
    const outage = relaying?.outage(code, view);
    const help = async () => (await import("./no-phone.js")).openNoPhone(link?.others ?? []);
    return html`<div class="qr">${link && qrCode(link)}</div>
      <div class="table-code">
        <p>${t("Scan, or type the code")}</p>
        ${codeTiles(code)}
      </div>
      <p class="address" translate="no">${breakable(link?.url ?? FRONT + tablePath(code))}</p>
      <p class="note" ?hidden=${!view.table.locked}>${t("The table is locked. A new phone can knock, and the host lets it in.")}</p>
      <p class="warning" ?hidden=${link?.reachable ?? true}>${t("Phones cannot reach this computer yet.")}</p>
      ${outage && this.table.online ? html`<p class="warning" role="status">${outage}</p>` : null}
      <div class="actions">
        ${button(t("Copy link"), () => this.#copy(), { class: "small", icon: "link" })}
        ${button(t("No phone gets in?"), help, { class: "quiet small" })}
      </div>`;
  }
}
customElements.define("table-invitation", Invitation);
