import { html } from "lit-html";
import { steadyNow } from "../clock.js";
import { errorText } from "../errors.js";
import { lostPage } from "../front/code-form.js";
import { noteTable } from "../front/kept-tables.js";
import { backendCan, gameNamed } from "../games.js";
import { Invitation } from "../lobby/invitation.js";
import { Lobby } from "../lobby/lobby.js";
import { sendStoredRoles } from "../lobby/tv.js";
import { codeName, withNames } from "../names.js";
import { revisit } from "../navigation.js";
import { relaying } from "../net/backend.js";
import { forgetKey, noteVisit } from "../net/keys.js";
import { Table } from "../net/table.js";
import { onPreference, preference } from "../preferences.js";
import { Reactions } from "../reactions/reactions.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { dismissHint } from "../ui/hints.js";
import { matchStanding } from "../ui/match.js";
import { TableElement } from "../ui/table-element.js";
import { messagePage, topBar } from "../ui/top-bar.js";
import { knockPage, outside } from "./entrance.js";
import { feedback } from "./feedback.js";
import { GameArea } from "./game-area.js";
import { join } from "./needs.js";
import { Notices } from "./notices.js";
import { TurnSignal } from "./turn-signal.js";
import { WakeLock } from "./wake-lock.js";
import "./table.css";
import "../lobby/seats.css";
import "../lobby/lobby.css";
import "../lobby/choices.css";
import "../lobby/sideways.css";

const LONG_OUTAGE_MS = 15000;

const menu = () => import("./menu.js");

class TablePage extends TableElement {
  #wakeLock = new WakeLock();
  #turnSignal = new TurnSignal();
  #reactions = new Reactions(this.table);
  #stopListening = () => {};
  /** The number of the game on show; 0 is the lobby. */
  #number = -1;
  /** @type {Lobby | GameArea | undefined} */
  #content;
  #notices = new Notices(this.table);
  #invitation = new Invitation(this.table);
  #aidsSent = "";
  #hasPrefetched = false;
  #isNoted = false;
  #invite = async () => (await menu()).openInvitation(this.table);

  connectedCallback() {
    this.className = "screen";
    super.connectedCallback();
    this.#stopListening = onPreference("aids", () => this.#reportAids());
    this.table.open();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.table.close();
    this.#wakeLock.keep(false);
    this.#turnSignal.stop();
    this.#stopListening();
  }

  update() {
    const { view, isGone } = this.table;
    if (isGone) return this.#leave();
    if (!view) return super.update();
    const number = view.game ? view.game_number : 0;
    noteTable(view);
    this.#notices.update();
    this.#turnSignal.update(this.table);
    if (number === this.#number) super.update();
    else this.#turnTo(number);
    if (view.seats.length && !this.#isNoted) noteVisit(this.table.code);
    this.#isNoted = view.seats.length > 0;
    this.#wakeLock.keep((!view.table.paused && !view.result) || this.#hasGuests);
    this.#reportAids();
  }

  template() {
    const { view, fault, code, isOutside } = this.table;
    if (!view && isOutside) {
      return html`${this.#bar()}<main tabindex="-1">${outside(code, fault?.code === "table-locked")}</main>`;
    }
    if (fault?.code === "no-websocket" || fault?.code === "damaged-table") {
      const remove = async () => (await menu()).deleteTable(this.table);
      return html`${this.#bar()}<main class="centred" tabindex="-1">
        <div class="panel card">
          <p role="alert">${errorText(fault)}</p>
          ${fault.code === "damaged-table" ? button(t("Delete the table"), remove, { icon: "bin" }) : null}
        </div>
      </main>`;
    }
    return html`${this.#bar()}
      <main tabindex="-1">
        <p class="connection-state" role="status">${this.#connectionState()}</p>
        ${view ? this.#notices.template() : null}
        ${this.#number > 0 ? this.#play() : this.#content}
      </main>`;
  }

  /** Whether others play at a table that is on this device. */
  get #hasGuests() {
    const { code, view } = this.table;
    const hasOthers = !!view?.people.some(({ device }) => device !== view.device);
    return hasOthers && relaying?.isElsewhere(code) === false;
  }

  #connectionState() {
    const { code, view, online, fault, droppedAt } = this.table;
    const outage = relaying?.outage(code, view);
    if (outage && (!online || this.#hasGuests)) return withNames(outage);
    if (fault && !online) return errorText(fault);
    if (!droppedAt) return null;
    return steadyNow() - droppedAt > LONG_OUTAGE_MS
      ? t("No answer yet. Check the Wi-Fi, or scan the QR code again.")
      : t("Reconnecting…");
  }

  #bar() {
    const { table } = this;
    if (!table.view) return topBar("Spillebord");
    const { game, code, locked } = table.view.table;
    const rules = async () => (await import("../dialogs/rules.js")).openRules(game);
    return topBar(
      gameNamed(game).page.title,
      matchStanding(table),
      backendCan("invite")
        ? button(relaying ? t("Invite") : codeName(code), this.#invite, {
            class: relaying ? "code-button quiet folding" : "code-button",
            icon: locked ? "lock" : relaying ? "people" : undefined,
            "aria-label": t("Table {code}: invite someone", { code }),
          })
        : null,
      this.#reactions,
      button(t("Rules"), rules, { class: "quiet folding", icon: "rules" }),
      button(t("Menu"), async () => (await menu()).openMenu(table), {
        class: "quiet folding",
        icon: "menu",
      }),
    );
  }

  /** @param {number} number */
  #turnTo(number) {
    const isFirst = this.#number < 0;
    this.#number = number;
    this.#content = number ? new GameArea(this.table) : new Lobby(this.table, this.#invite);
    this.#hasPrefetched = false;
    this.#isNoted = false;
    dismissHint();
    this.classList.toggle("playing", number > 0);
    super.update();
    if (isFirst) return sendStoredRoles(this.table);
    // A review or the rules may be read to the end; what is about the old seats may not.
    for (const dialog of document.querySelectorAll("dialog")) {
      if (!dialog.matches(".wide")) dialog.close();
    }
    scrollTo(0, 0);
    this.querySelector("main")?.focus({ preventScroll: true });
    announce(number ? t("The game begins.") : t("Back in the lobby."));
  }

  #play() {
    return html`<div class="play" @pointerup=${this.#prefetch} @keyup=${this.#prefetch}>
      ${this.#content}${this.#rail()}
    </div>`;
  }

  /** Beside the board on a screen with no seat, so that latecomers can join. */
  #rail() {
    const { table } = this;
    if (!backendCan("invite") || table.held.length || table.view.table.locked) return null;
    if (relaying?.isOpenToGuests(table.code) === false) return null;
    return html`<div class="rail">
      ${this.#invitation}${button(t("Join in"), () => join(table), { class: "quiet small" })}
    </div>`;
  }

  #prefetch = () => {
    if (this.#hasPrefetched || !this.table.online) return;
    this.#hasPrefetched = true;
    // A part that fails here tells of it when it is asked for.
    import("./prefetch.js")
      .then(({ fetchAhead }) => fetchAhead(this.table.view.table.game))
      .catch(() => {});
  };

  /** An aid changes how hard the game is, so the table is told. */
  #reportAids() {
    const { table } = this;
    if (!table.online) return;
    const offered = table.facts.aids;
    const aids = offered.filter((aid) => preference("aids").includes(aid)).sort();
    const untold = table.held.filter((seat) => `${[...(seat.aids ?? [])].sort()}` !== `${aids}`);
    const report = untold.length ? JSON.stringify([aids, untold]) : "";
    if (report && report !== this.#aidsSent) table.send({ type: "set-aids", aids });
    this.#aidsSent = report;
  }

  #leave() {
    const { code, fault } = this.table;
    forgetKey(code);
    closeDialogs();
    if (fault?.code === "bad-key") revisit();
    else this.replaceWith(messagePage(t("This table is no longer here.")));
  }
}
customElements.define("table-page", TablePage);

/** @param {string} code @param {Promise<string>} key */
export async function tablePage(code, key) {
  try {
    return new TablePage(new Table(code, await key, feedback));
  } catch (error) {
    const cause = /** @type {{code?: string}} */ (error).code;
    if (cause === "no-such-table") return lostPage(errorText(error));
    if (cause !== "table-locked") throw error;
    return knockPage(code);
  }
}
