import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { games } from "../../web/shell/games.js";
import { Countdown } from "../../web/svineheld/board/countdown.js";
import { MoveSender } from "../../web/svineheld/board/moves.js";
import { optionsForm } from "../../web/svineheld/options/form.js";

beforeEach((t) => t.mock.timers.enable({ apis: ["setTimeout", "Date"] }));

describe("moves", () => {
  const take = (part) => ({ type: "take", seat: 0, part });
  const owing = (owed, ...parts) => ({
    turn: 1,
    game: { pigs: [[]], owed: [owed] },
    moves: parts.map(take),
  });

  /** A line on which no move is answered. */
  function opening() {
    const table = { view: owing(2, "head", "ham", "tail"), sent: [] };
    const sender = new MoveSender({
      latest: () => table.view,
      send: ({ move }) => new Promise(() => table.sent.push(move.part)),
    });
    table.tap = (part) => sender.send(table.view, take(part));
    table.pick = () => sender.pick(table.view, table.view.moves, ({ part }) => table.tap(part));
    return table;
  }
  const picked = (...parts) => ({ ok: true, json: async () => parts.map(take) });

  test("a second part counts while the answer to the first is on its way", () => {
    const table = opening();
    table.tap("ham");
    table.view = owing(1, "head", "tail");
    table.tap("tail");
    assert.deepEqual(table.sent, ["ham", "tail"]);
  });

  test("pick for me outlasts a lost request", async (t) => {
    const fetch = t.mock.method(globalThis, "fetch", async () => picked("head", "ham"));
    fetch.mock.mockImplementationOnce(() => Promise.reject(new TypeError()));
    const table = opening();
    const picking = table.pick();
    await settled();
    t.mock.timers.runAll();
    await picking;
    assert.deepEqual(table.sent, ["head", "ham"]);
  });

  test("a part taken by hand while a pick is on its way stands", async (t) => {
    t.mock.method(globalThis, "fetch", async () => picked("tail", "ham"));
    const table = opening();
    const picking = table.pick();
    table.tap("tail");
    table.view = owing(1, "head", "ham");
    await picking;
    assert.deepEqual(table.sent, ["tail", "ham"]);
    assert.ok(!document.querySelector(".toast"));
  });

  test("two picks at once take no more than is owed", async (t) => {
    const fetch = t.mock.method(globalThis, "fetch", async () => picked("tail", "ham"));
    fetch.mock.mockImplementationOnce(async () => picked("head", "ham"));
    const table = opening();
    await Promise.all([table.pick(), table.pick()]);
    assert.deepEqual(table.sent, ["head", "ham"]);
  });
});

test("a lively top counts down second by second, and stays at 0 until it falls", (t) => {
  t.mock.method(performance, "now", () => Date.now());
  const drawn = [];
  const countdown = new Countdown((seconds) => drawn.push(seconds));
  countdown.follow({ time_left: 6, counting: true, moves: [] });
  for (let second = 0; second < 8; second++) t.mock.timers.tick(1000);
  assert.deepEqual(drawn, [6, 5, 4, 3, 2, 1, 0]);
  countdown.follow({ moves: [] });
  assert.equal(drawn.at(-1), null);
});

describe("options", () => {
  const wheel = (colour) => ({ arcs: Array(12).fill({ colour, pays: 1 }), unclear: 0 });
  const presets = {
    wheels: { odds: wheel("red"), even: wheel("blue") },
    no_clear_arc: { colour: "purple", pays: 1 },
  };
  games.set("svineheld", { facts: { presets } });
  beforeEach(() => localStorage.clear());

  /** The host's form, at a table that takes each change at once unless it `isSlow`. */
  function open({ options, settings, isSlow } = {}) {
    const table = {
      options: { act: 1, wheel: "odds", ...options },
      settings: { pace: "relaxed", real_top: false, ...settings },
    };
    const sent = [];
    const show = () => form.show(table.options, table.settings, true);
    const form = optionsForm(async (changed) => {
      sent.push(changed);
      if (isSlow) await new Promise(() => {});
      Object.assign(table, changed);
      show();
      return true;
    });
    document.body.replaceChildren(form);
    show();
    const radio = (value) => form.querySelector(`input[value="${value}"]`);
    const choose = (value) => settled(radio(value).click());
    return { table, sent, show, radio, choose };
  }

  test("a real top is never offered with a countdown", async () => {
    const { table, radio, choose } = open({ settings: { pace: "lively", real_top: true } });
    assert.deepEqual([radio("real").checked, radio("lively").checked], [true, false]);
    await choose("lively");
    assert.deepEqual(table.settings, { pace: "lively", real_top: false });
    await choose("real");
    assert.deepEqual(table.settings, { pace: "relaxed", real_top: true });
  });

  test("a choice on its way outlasts a view that does not show it yet", async () => {
    const { sent, show, radio, choose } = open({ isSlow: true });
    await choose("2");
    show();
    assert.ok(radio("2").checked);
    await choose("even");
    assert.deepEqual(sent.at(-1), { options: { act: 2, wheel: "even" } });
  });

  test("a wheel of one's own outlasts a preset and its table", async () => {
    const first = open({ options: { wheel: wheel("yellow") } });
    await first.choose("even");
    assert.equal(first.table.options.wheel, "even");
    await first.choose("own");
    assert.deepEqual(first.table.options.wheel, wheel("yellow"));
    const later = open();
    await later.choose("own");
    assert.deepEqual(later.table.options.wheel, wheel("yellow"));
  });
});
