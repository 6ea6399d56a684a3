import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { render } from "lit-html";
import { Answering } from "../../web/illusion-together/board/answering.js";
import { Countdown } from "../../web/illusion-together/board/countdown.js";
import { Reveal } from "../../web/illusion-together/board/reveal.js";

const MEASURING_HOLD_MS = 14000;

function stopTime(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
}

test("a countdown stands until the table counts, and then runs down to 0", (t) => {
  stopTime(t);
  const countdown = new Countdown();
  const after = (ms) => {
    t.mock.timers.tick(ms);
    return countdown.element.textContent.trim();
  };
  countdown.follow({ window: 120, time_left: 120 });
  assert.equal(after(3000), "120");
  countdown.follow({ window: 120, time_left: 120, counting: true });
  assert.deepEqual([after(1000), after(100000), after(30000)], ["119", "19", "0"]);
});

test("a measuring that nobody skips ends by itself, before the table goes on", async (t) => {
  stopTime(t);
  const measuring = {
    question: "share",
    arrow: "red",
    share: 60,
    answers: [15, 16],
    points: [0, 0],
    right: [],
  };
  const seats = ["Ada", "Bo"].map((name, badge) => ({ id: name, name, badge }));
  const view = { mine: [0], seats, game: { card: 3, scores: [0, 0], last: measuring } };
  const steps = new Set();
  const reveal = new Reveal(view, measuring, () => steps.add(reveal.step));
  reveal.play(document.body);
  for (let ms = 0; ms < MEASURING_HOLD_MS; ms += 50) await settled(t.mock.timers.tick(50));
  assert.deepEqual([...steps], ["picks", "pour", "verdict", "leaders"]);
  assert.deepEqual([reveal.isPlaying, reveal.poured], [false, 60]);
});

test("one less than no guess is a guess of 0", () => {
  const answering = new Answering({ try() {} }, () => {});
  const game = { card: 3, question: "share", row: [], answered: [], late: [] };
  const moves = [0, 1].map((share) => ({ type: "guess", seat: 0, share }));
  answering.follow({ turn: 1, mine: [0], game, moves });
  render(answering.template(), document.body);
  document.querySelector("[aria-label='One less']").click();
  assert.equal(answering.answer, 0);
});
