import assert from "node:assert/strict";
import { test } from "node:test";
import { reachOf, readLink, writeLink } from "../../web/illusion/training/rows/link.js";

const GAPS = [1, 0, 3, 2, 1, 0, 4];
const ADA = { row: "2027-03-01", tag: "k3f9", name: "Ada", gaps: GAPS, aided: false };
/** Such links lie in chats for years. Never change one. */
const RELEASED = {
  "1.2027-03-01.vee.k3f9.QWRh.iddt": ADA,
  "1.483920.1q7z.k3f9.U8O4cmVuIPCfkLc.mvtb": {
    ...ADA,
    row: 483920,
    name: "Søren 🐷",
    gaps: [1, 2, 3, 4, 5, 6, 7],
    aided: true,
  },
};

test("a link of any release opens", () => {
  for (const [code, challenge] of Object.entries(RELEASED)) {
    assert.deepEqual(readLink(code), challenge);
    assert.deepEqual(readLink(`${code}).`), challenge);
  }
});

test("any name comes through as text, in signs that no chat mangles", () => {
  for (const name of ["", "<b>.#/?%</b>", "محمد", "🐷".repeat(40), "???>>>"]) {
    const code = writeLink({ ...ADA, name });
    assert.match(code, /^[\w.-]+[a-z\d]$/);
    assert.equal(readLink(code).name, name);
  }
  assert.equal(readLink(writeLink({ ...ADA, name: "A\u202eda\n" })).name, "Ada");
});

test("a link that is cut anywhere, or has any sign changed, is broken", () => {
  for (const code of Object.keys(RELEASED)) {
    for (let at = 0; at < code.length; at++) {
      assert.equal(readLink(code.slice(0, at)), "broken");
      for (const sign of [..."07azAZ.-_", ""].filter((other) => other !== code[at])) {
        assert.equal(readLink(code.slice(0, at) + sign + code.slice(at + 1)), "broken");
      }
    }
  }
});

test("a link that adds up, but names no row or no answers, is broken", () => {
  for (const odd of [
    { row: "2026-02-31" },
    { row: 0 },
    { gaps: Array(7).fill(9) },
    { name: "x".repeat(41) },
  ]) {
    assert.equal(readLink(writeLink({ ...ADA, ...odd })), "broken");
  }
});

test("a host's name tells who can open its links", () => {
  for (const [reach, names] of Object.entries({
    computer: ["localhost", "127.0.0.1", "[::1]"],
    network: ["192.168.1.7", "10.0.0.2", "172.31.0.1", "family-pc", "mac.local", "[fd00::1]"],
    everywhere: ["example.org", "172.32.0.1", "10.example.org", "[2001:db8::1]"],
  })) {
    for (const name of names) assert.equal(reachOf(name), reach, name);
  }
});
