import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { keepOwnTable, noteUse, ownTable, tablesToHost } from "../../web/shell/site/own-tables.js";

const HOUR = 3600 * 1000;
const NOW = 1_800_000_000_000;
Date.now = () => NOW;

beforeEach(() => localStorage.clear());

test("a table that is still played at outlasts any number of newer ones", () => {
  for (const code of ["kept", "left"]) keepOwnTable({ code, pair: {}, invitedAt: 0 });
  for (let n = 0; n < 300; n++) {
    keepOwnTable({ code: `new ${n}`, pair: {}, invitedAt: 0 });
    if (n % 50 === 0) noteUse("kept");
  }
  assert.deepEqual([ownTable("kept")?.code, ownTable("left")], ["kept", undefined]);
});

test("only the last three tables that had an invitation tonight are hosted", () => {
  const hoursAgo = { a: 1, b: 1, c: 1, d: 11, yesterday: 13, never: NOW / HOUR };
  for (const [code, hours] of Object.entries(hoursAgo)) {
    keepOwnTable({ code, pair: {}, invitedAt: NOW - hours * HOUR });
  }
  assert.deepEqual(Object.keys(tablesToHost()), ["d", "c", "b"]);
});
