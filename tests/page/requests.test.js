import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { openJoin } from "../../web/shell/lobby/join-dialog.js";
import { openSeat } from "../../web/shell/lobby/seat-dialog.js";
import { openInvitation } from "../../web/shell/table/menu.js";
import { openKnocks } from "../../web/shell/table/requests.js";
import { ADA, BO, newBrowser, openPage, tap, text } from "./at-table.js";

const knocks = (...names) =>
  names.map((name, n) => ({ id: `r${n}`, kind: "knock", device: 5 + n, name, may: ["answer"] }));
const TEAM = {
  seats: [{ id: "s1", name: "Ada", badge: 0, members: [ADA, BO], may: [] }],
  people: [ADA, BO].map((person) => ({ ...person, seat: "s1", may: ["claim-seat"] })),
};
const CLAIM = { id: "r1", kind: "claim", device: 2, name: "Bo", person: "p2", seat: "s1" };

mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(newBrowser);

test("one knock is named on a seated phone", async () => {
  const { sent } = openPage({ requests: knocks("Cy") });
  assert.equal(text(".notice p"), "Cy is knocking.");
  await tap("Refuse");
  assert.deepEqual(sent, [{ type: "answer", requests: ["r0"], yes: false }]);
});

test("many knocks are one notice, and one tap lets all in", async () => {
  const { sent } = openPage({ requests: knocks("Cy", "Di", "Eli") });
  assert.equal(text(".notice p"), "3 people are knocking.");
  await tap("Let all in");
  assert.deepEqual(sent, [{ type: "answer", requests: ["r0", "r1", "r2"], yes: true }]);
});

test("a screen with no seat shows a stranger's words only when asked", async () => {
  const { table, show } = openPage({ people: [BO] });
  openInvitation(table);
  show({ people: [BO], requests: knocks("Rude") });
  assert.equal(text(".toast"), "1 person is knocking.");
  assert.doesNotMatch(document.body.innerHTML, /Rude/);
  await openKnocks(table);
  assert.match(text("body"), /Rude/);
});

test("a request is shown only to a device that may answer it", () => {
  openPage({ requests: [{ ...knocks("Cy")[0], may: [] }] });
  assert.equal(text(".notice"), undefined);
});

test("a device from before the lock knocks, and may take it back", async () => {
  const outside = { device: 5, may: ["knock"] };
  const { table, sent, show } = openPage(outside);
  table.typedName = "Cy";
  openJoin(table);
  await tap("Knock");
  show({ ...outside, requests: [{ ...knocks("Cy")[0], may: ["withdraw"] }] });
  assert.equal(text(".notice p"), "You have knocked.");
  await tap("Cancel");
  assert.deepEqual(sent, [
    { type: "knock", name: "Cy" },
    { type: "withdraw", request: "r0" },
  ]);
});

test("a device that was refused is not offered to knock again", () => {
  openJoin(openPage({ device: 5 }).table);
  assert.equal(document.querySelector("dialog form"), null);
});

test("one of a team says who he is on a new phone", async () => {
  const { table, sent } = openPage({ ...TEAM, device: 2 });
  openSeat(table, "s1");
  await tap("I am Bo");
  assert.deepEqual(sent, [{ type: "claim-seat", person: "p2" }]);
});

test("a claim names the person, and not the team", () => {
  openPage({ ...TEAM, requests: [{ ...CLAIM, may: ["answer"] }] });
  assert.equal(text(".notice p"), "Guest 3 asks for the seat of Bo.");
});

test("the rescue code is not offered by a backend that has none", () => {
  openPage({ ...TEAM, device: 2, host_away: true, requests: [{ ...CLAIM, may: ["withdraw"] }] });
  assert.match(text(".notice p"), /The host is away/);
  assert.equal(text(".notice .actions").trim(), "Cancel");
});
