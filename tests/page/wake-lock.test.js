import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { WakeLock } from "../../web/shell/table/wake-lock.js";

test("a lock that is refused without a tap, or let go, is asked for again, and only then", async () => {
  const held = [];
  let hasTapped = false;
  const request = async () => {
    if (!hasTapped) throw new DOMException("", "NotAllowedError");
    held.push({ release: () => held.pop().onrelease() });
    return held.at(-1);
  };
  const after = async (name) => {
    document.dispatchEvent(new Event(name));
    await settled();
    return held.length;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  const lock = new WakeLock();
  lock.keep(true);
  assert.equal(await after("load"), 0);
  hasTapped = true;
  assert.deepEqual([await after("pointerup"), await after("pointerup")], [1, 1]);
  held[0].release();
  assert.equal(await after("visibilitychange"), 1);
  lock.keep(false);
  assert.equal(await after("pointerup"), 0);
});
