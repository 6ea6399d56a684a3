// A device at a table, whose views the test writes, and whose commands it reads.
import { setImmediate as settled } from "node:timers/promises";
import { render } from "lit-html";
import { games } from "../../web/shell/games.js";
import { keepKey } from "../../web/shell/net/keys.js";
import { Table } from "../../web/shell/net/table.js";
import { feedback } from "../../web/shell/table/feedback.js";
import { Notices } from "../../web/shell/table/notices.js";

export const CODE = "BCDFG";
export const ADA = { id: "p1", name: "Ada", device: 0, seat: "s1", may: [] };
export const BO = { id: "p2", name: "Bo", device: 1, seat: "s2", may: [] };

games.set("plain", { facts: { seats: [2, 5] }, page: {} });

/** Ada, the host, and Bo in the lobby, as Ada's device sees it. */
export function viewWith({ table, ...more } = {}) {
  return {
    seq: 10,
    game_number: 0,
    device: 0,
    table: { code: CODE, game: "plain", host: 0, ...table },
    seats: [ADA, BO].map(({ seat, name }, badge) => ({ id: seat, name, badge, may: [] })),
    people: [ADA, BO],
    may: [],
    mine: [],
    moves: [],
    away: [],
    game: null,
    result: null,
    ...more,
  };
}

export function newBrowser() {
  localStorage.clear();
  keepKey(CODE, "secret");
}

/** The line of notices is drawn, as on the table's page. */
export function openPage(first) {
  const line = document.createElement("div");
  document.body.replaceChildren(line);
  const table = new Table(CODE, "secret", feedback);
  const notices = new Notices(table);
  const sent = [];
  table.send = async (command) => sent.push(command) > 0;
  table.addEventListener("change", () => {
    notices.update();
    render(notices.template(), line);
  });
  const show = (view) => {
    table.view = viewWith(view);
    table.changed();
  };
  show(first);
  return { table, sent, show };
}

export const text = (selector) => document.querySelector(selector)?.textContent;

export function tap(label) {
  const buttons = [...document.querySelectorAll("button")];
  buttons.findLast((button) => button.textContent.trim() === label).click();
  return settled();
}
