import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn } from "../../web/shell/front/codes.js";

test("a code is found in whatever is typed or pasted", () => {
  for (const spelling of [
    "b c d f g",
    "bcd-fg.",
    "\u200bBCDFG\n",
    "http://192.168.1.5:8765/t/bcdfg?x=1",
    "http://pc/t/BCDFG/",
    "http://pc/t/bcdfg?fbclid=a/b#x",
    "http://pc:8000/t/BCDFG&utm_source=chat",
    "http://pc/BCDFG?fbclid=abc",
    "Come and play (http://pc/games/t/BCDFG) tonight!",
    "https://chat.test/out?u=http%3A%2F%2Fpc%2Ft%2FBCDFG&h=1",
    "http://pc/t/BCDFG%E0",
  ]) {
    assert.equal(codeIn(spelling), "BCDFG", spelling);
  }
});

test("a relayed table's long code is read from a link, or in its fours", () => {
  for (const typed of ["https://a.test/#/t/BCDFGHJKLMPR come and play", "bcdf-\u2060ghjk lmpr"]) {
    assert.equal(codeIn(typed), "BCDFGHJKLMPR");
  }
});
