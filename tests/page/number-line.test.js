import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../web/illusion-together/mat/number-line.js";

test("every guess has its own place on the line, however far off or however common", () => {
  const spread = Array.from({ length: 40 }, (_, seat) => 15 + ((seat * 7) % 19));
  for (const answers of [spread, [0, null, 100, 21, 64], Array(40).fill(20)]) {
    const { length, width, marks } = layOut(answers, 16);
    assert.equal(marks.length, answers.filter((guess) => guess !== null).length);
    for (const mark of marks) {
      assert.ok(mark.guess === answers[mark.seat] && mark.guess <= length);
      const covers = (other) =>
        other.level === mark.level && Math.abs(other.guess - mark.guess) < width;
      assert.deepEqual(marks.filter(covers), [mark]);
    }
  }
});
