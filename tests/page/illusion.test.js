import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { render } from "lit-html";
import { sharpestEye } from "../../web/illusion/calls/sharpest.js";
import { optionsForm } from "../../web/illusion/options/form.js";
import { beliefs, nextRatio, points } from "../../web/illusion/training/trainer/threshold.js";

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

test("the sharpest eye is one that has been right, though another has been wrong less often", () => {
  const people = ["Ada", "Bo"].map((name, device) => ({ name, device }));
  const eyes = [
    { device: 0, right: 0, made: 1 },
    { device: 1, right: 1, made: 4 },
  ];
  const shown = document.createElement("div");
  render(sharpestEye({ people, eyes, seats: [], table: {} }), shown);
  assert.match(shown.textContent, /Bo.*1 of 4 right/s);
});
