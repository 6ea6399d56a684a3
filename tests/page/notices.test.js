import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { BO, newBrowser, openPage, tap, text } from "./at-table.js";

const ENDED = { seq: 11, kind: "game-ended", by: 1 };

mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(newBrowser);

test("a notice names who acted", () => {
  openPage().show({ seq: 11, notices: [ENDED] });
  assert.equal(text(".notice p"), "Bo has ended the game.");
});

test("a host with no seat is called the host", () => {
  const seen = { device: 1, people: [BO] };
  openPage(seen).show({ ...seen, seq: 11, notices: [{ ...ENDED, by: 0 }] });
  assert.equal(text(".notice p"), "The host has ended the game.");
});

test("a device that was closed is told when it opens, and only that once", () => {
  openPage();
  openPage({ seq: 15, notices: [ENDED] });
  assert.equal(text(".notice p"), "Bo has ended the game.");
  openPage({ seq: 15, notices: [ENDED] });
  assert.equal(text(".notice"), undefined);
});

test("a first visit tells nothing old", () => {
  openPage({ seq: 15, notices: [ENDED] });
  assert.equal(text(".notice"), undefined);
});

test("a notice that is closed does not come back with the next view", async () => {
  const { show } = openPage();
  show({ seq: 11, notices: [ENDED] });
  await tap("Close");
  show({ seq: 12, notices: [ENDED] });
  assert.equal(text(".notice"), undefined);
});

test("what a device has gained is told in passing", () => {
  openPage().show({ seq: 11, notices: [{ seq: 11, kind: "made-host", by: 1 }] });
  assert.deepEqual([text(".toast"), text(".notice")], ["Bo has made you the host.", undefined]);
});

test("a used-up table lets the game under way end before it says so", () => {
  const { show } = openPage({ table: { used_up: true }, game: {} });
  assert.equal(text(".notice"), undefined);
  show({ table: { used_up: true } });
  assert.equal(text(".notice").trim(), "This table has played all it can.");
});
