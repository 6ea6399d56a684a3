import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn } from "../../web/shell/front/codes.js";

test("a code is found in a link", () => {
  assert.equal(codeIn("http://192.168.1.5:8765/t/bcdfg?x=1"), "BCDFG");
});
