import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { optionsForm } from "../../web/illusion/options/form.js";
import { streak } from "../../web/illusion/training/days.js";
import { isReadable, progress, record, startAfresh } from "../../web/illusion/training/progress.js";
import { beliefs, nextRatio, points } from "../../web/illusion/training/trainer/threshold.js";

const KEPT = "spillebord.illusion.training";
const BLANK = { version: 1, sessions: [], days: [] };
const kept = () => JSON.parse(localStorage.getItem(KEPT));

beforeEach(() => localStorage.clear());

const UNREADABLE = {
  "of a newer version": { version: 2 },
  "with a damaged answer": { ...BLANK, sessions: [{ date: "2027-01-01", answers: [{}] }] },
  "that is no object": "x",
};

for (const [what, stored] of Object.entries(UNREADABLE)) {
  test(`progress ${what} is left alone until a fresh start`, () => {
    localStorage.setItem(KEPT, JSON.stringify(stored));
    assert.equal(isReadable(), false);

    record(({ sessions }) => sessions.push({ date: "2027-01-02", answers: [] }));
    assert.equal(progress().sessions.length, 1);
    assert.deepEqual(kept(), stored);

    startAfresh();
    assert.equal(isReadable(), true);
    assert.deepEqual(kept(), BLANK);
  });
}

test("a streak counts rows that were finished on their day, until a whole day is missed", () => {
  const day = (date, more) => ({ date, gaps: Array(7).fill(0), aided: false, ...more });
  const days = [day("2026-12-30"), day("2027-01-01")];
  const withEve = (more) => [...days, day("2026-12-31", more)];

  assert.equal(streak("2027-01-01", withEve()), 3);
  assert.equal(streak("2027-01-02", withEve()), 3);
  assert.equal(streak("2027-01-03", withEve()), 0);
  assert.equal(streak("2027-01-01", withEve({ late: true })), 1);
  assert.equal(streak("2027-01-01", withEve({ gaps: [0] })), 1);
});

test("a tapped option stays ticked until it is refused", async () => {
  let answer;
  const form = optionsForm(() => new Promise((resolve) => (answer = resolve)));
  const show = () => form.show({ goal: "three-arrows" }, {}, true);
  const option = (name) =>
    [...form.querySelectorAll("label")]
      .find((label) => label.querySelector("b").textContent === name)
      .querySelector("input");
  document.body.append(form);
  show();

  for (const tapped of ["Twelve rounds", "Close calls"].map(option)) {
    tapped.click();
    show();
    assert.equal(tapped.checked, true);
    answer(false);
    await setImmediate();
    assert.equal(tapped.checked, false);
  }
  assert.equal(option("First to three arrows").checked, true);
});

test("right answers bring closer pairs and a sharp result", () => {
  const answers = [];
  const ratios = Array.from({ length: 20 }, () => {
    const ratio = nextRatio([{ answers }], 0.5);
    const share = Math.max(21, Math.round(20 * ratio));
    answers.push({ more: { style: "a", share }, less: { style: "b", share: 20 }, right: true });
    return ratio;
  });

  assert.ok(ratios[0] > 1.2 && Math.max(...ratios.slice(-5)) < 1.2, String(ratios));
  assert.ok(points(beliefs([{ answers }]).at(-1)).likely < 3);
});
