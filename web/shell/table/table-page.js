import { errorText } from "../errors.js";
import { gameNamed } from "../games.js";
import { invitationRail } from "../lobby/invitation.js";
import { Lobby } from "../lobby/lobby.js";
import { revisit } from "../navigation.js";
import { forgetKey } from "../net/keys.js";
import { Table } from "../net/table.js";
import { onPreference, preference } from "../preferences.js";
import { t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { dismissHint } from "../ui/hints.js";
import { live } from "../ui/live-part.js";
import { messagePage, topBar } from "../ui/top-bar.js";
import { Stage } from "./board-frame.js";
import { notices } from "./notices.js";
import { WakeLock } from "./wake-lock.js";
import "./table.css";
import "../lobby/seats.css";
import "../lobby/lobby.css";

const LONG_OUTAGE_MS = 15000;

const menu = () => import("./menu.js");

class TablePage extends HTMLElement {
  #main = h("main", { tabindex: -1 });
  #lineState = h("p", { class: "line-state", role: "status" });
  #wakeLock = new WakeLock();
  #stopListening = () => {};
  /** The number of the game on show; 0 is the lobby. */
  #scene = -1;
  #aidsSent = "";
  #droppedAt = 0;

  /** @param {Table} table */
  constructor(table) {
    super();
    this.table = table;
  }

  connectedCallback() {
    this.className = "screen";
    this.append(topBar("Spillebord"), this.#main);
    this.#main.append(this.#lineState);
    this.table.addEventListener("change", () => this.#update());
    this.#stopListening = onPreference("aids", () => this.#reportAids());
    this.table.open();
  }

  disconnectedCallback() {
    this.table.close();
    this.#wakeLock.keep(false);
    this.#stopListening();
  }

  #update() {
    const { table } = this;
    if (table.isGone) return this.#leave();
    this.#showLine();
    if (!table.view) return;
    if (this.#scene < 0) redraw(this, this.#bar(), this.#main);
    const scene = table.view.game ? table.view.game_number : 0;
    if (scene !== this.#scene) this.#turnTo(scene);
    this.#wakeLock.keep(!table.view.table.paused && !table.view.result);
    this.#reportAids();
  }

  #showLine() {
    const { online, fault } = this.table;
    if (online) this.#droppedAt = 0;
    else this.#droppedAt ||= Date.now();
    const isLong = Date.now() - this.#droppedAt > LONG_OUTAGE_MS;
    const waiting = isLong
      ? t("No answer yet. Check the Wi-Fi, or scan the QR code again.")
      : t("Reconnecting…");
    const state = online ? "" : fault ? errorText(fault) : waiting;
    if (this.#lineState.textContent !== state) this.#lineState.textContent = state;
  }

  #bar() {
    const { table } = this;
    const invite = async () => (await menu()).openInvitation(table);
    const rules = async () =>
      (await import("../dialogs/rules.js")).openRules(table.view.table.game);
    const shows = () => [table.view.table.game, table.view.table.locked];
    return live(table, shows, ({ table: { game, code, locked } }) =>
      topBar(
        gameNamed(game).page.title,
        button(code, invite, {
          class: "code-button",
          sign: locked ? "lock" : undefined,
          "aria-label": t("Table {code}: invite someone", { code }),
        }),
        button(t("Rules"), rules, { class: "quiet folding", sign: "rules" }),
        button(t("Menu"), async () => (await menu()).openMenu(table), {
          class: "quiet folding",
          sign: "menu",
        }),
      ),
    );
  }

  /** @param {number} scene */
  #turnTo(scene) {
    const { table } = this;
    const isFirst = this.#scene < 0;
    this.#scene = scene;
    dismissHint();
    this.classList.toggle("playing", scene > 0);
    const content = scene ? this.#play() : new Lobby(table);
    this.#main.replaceChildren(this.#lineState, notices(table), content);
    if (isFirst) return;
    // A review or the rules may be read to the end; what is about the old seats may not.
    for (const dialog of document.querySelectorAll("dialog")) {
      if (!dialog.matches(".wide")) dialog.close();
    }
    scrollTo(0, 0);
    this.#main.focus({ preventScroll: true });
    announce(scene ? t("The game begins.") : t("Back in the lobby."));
  }

  #play() {
    const { table } = this;
    let asked = false;
    const ahead = () => {
      if (asked || !table.online) return;
      asked = true;
      // A part that fails here tells of it when it is asked for.
      import("../prefetch.js")
        .then(({ fetchAhead }) => fetchAhead(table.view.table.game))
        .catch(() => {});
    };
    const play = { class: "play", onpointerup: ahead, onkeyup: ahead };
    return h("div", play, new Stage(table), invitationRail(table));
  }

  /** An aid changes how hard the game is, so the table is told. */
  #reportAids() {
    const { table } = this;
    if (!table.online) return;
    const offered = gameNamed(table.view.table.game).facts.aids;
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
    return new TablePage(new Table(code, await key));
  } catch (error) {
    const cause = /** @type {{code?: string}} */ (error).code;
    if (cause === "no-such-table") return messagePage(errorText(error));
    if (cause !== "table-locked") throw error;
    const rescue = async () => (await import("./rescue.js")).openRescue(code);
    return messagePage(
      errorText(error),
      button(t("Try again"), revisit),
      button(t("Use the rescue code"), rescue),
    );
  }
}
