import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { render } from "lit-html";
import { sendOrAsk } from "../../web/shell/lobby/confirmations.js";
import { openJoin } from "../../web/shell/lobby/join-dialog.js";
import { openSeat } from "../../web/shell/lobby/seat-dialog.js";
import { SitForm } from "../../web/shell/lobby/sit-form.js";
import { sendStoredRoles } from "../../web/shell/lobby/tv.js";
import { remember } from "../../web/shell/preferences.js";
import { lastGameButtons } from "../../web/shell/review/last-game.js";
import { ADA, BO, CODE, newBrowser, openPage, tap, text } from "./at-table.js";

const ONE_NIL = { table: { match: { first_to: 2, wins: { s1: 1 }, winners: [] } } };

mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(newBrowser);

test("a teammate renames herself", async () => {
  const { table, sent } = openPage({
    device: 1,
    seats: [{ id: "s1", name: "Ada", badge: 0, members: [ADA, BO], may: [] }],
    people: [ADA, { ...BO, seat: "s1", may: ["rename", "leave"] }],
  });
  openSeat(table, "s1");
  await tap("Bo");
  document.querySelector("dialog input").value = "Bodil";
  await tap("Rename");
  assert.deepEqual(sent, [{ type: "rename", person: "p2", name: "Bodil" }]);
});

test("a longer match is chosen unasked, but one game would drop the standing", async () => {
  const { table, sent } = openPage(ONE_NIL);
  await sendOrAsk(table, "First to three wins", { type: "set-match", first_to: 3 });
  await sendOrAsk(table, "One game", { type: "set-match", first_to: 1 });
  assert.match(text("dialog[open]"), /its standing is lost/);
  assert.equal(sent.length, 1);
  await tap("One game");
  assert.deepEqual(sent.at(-1), { type: "set-match", first_to: 1 });
});

test("a name that is being typed as the game starts is offered for joining", async () => {
  const { table, sent, show } = openPage({ device: 2, may: ["sit"] });
  render(new SitForm(table).template(), document.body.appendChild(document.createElement("div")));
  const field = document.querySelector("input");
  field.value = "Cy";
  field.dispatchEvent(new Event("input"));
  show({ device: 2, may: ["wait-for-seat"], game: {}, game_number: 1 });
  assert.equal(text(".notice p"), "Cy has no seat yet.");
  openJoin(table);
  await tap("Join the next game");
  assert.deepEqual(sent, [{ type: "wait-for-seat", name: "Cy" }]);
});

test("the roles that a released browser stored are sent to their table once", async () => {
  const { table, sent } = openPage({ may: ["give-controls", "set-tv"] });
  remember("tv", "OTHER");
  await sendStoredRoles(table);
  assert.deepEqual(sent, []);
  for (const name of ["tv", "keeps-controls"]) remember(name, CODE);
  for (let visits = 0; visits < 2; visits++) await sendStoredRoles(table);
  assert.deepEqual(sent, [
    { type: "give-controls", device: null },
    { type: "set-tv", tv: true },
  ]);
});

test("the last game's review does not depend on what is chosen for the next", () => {
  const { table } = openPage({ last_finished: 1, table: { options: { wheel: "own" } } });
  Object.defineProperty(table, "unprepared", { value: { options: [] } });
  render(lastGameButtons(table), document.body.appendChild(document.createElement("nav")));
  assert.equal(text("nav button").trim(), "Review the last game");
});
