import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { ENDLESS } from "../../web/illusion/training/kept/endless.js";
import { isReadable, PARTS, startAfresh } from "../../web/illusion/training/kept/parts.js";
import { SESSIONS } from "../../web/illusion/training/kept/sessions.js";
import { dayAtHand, dayOf, streak, TRIES } from "../../web/illusion/training/kept/tries.js";
import { FixedRow } from "../../web/illusion/training/rows/fixed-row.js";
import { LADDERS } from "../../web/shell/progress/rungs.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const VERSION_1 = read("tests/browser/illusion/progress-v1.json");
const VERSION_2 = read("tests/page/progress-file-v2.json").parts;
const ALL = [...PARTS, LADDERS];

const store = (name, value) => localStorage.setItem(`spillebord.${name}`, JSON.stringify(value));
const stored = (name) => JSON.parse(localStorage.getItem(`spillebord.${name}`));
const day = (date, more) => ({ date, gaps: Array(7).fill(0), aided: false, ...more });
const run = (seed, score, more) => ({ seed, began: seed, score, toBeat: 0, row: [], ...more });

beforeEach(() => localStorage.clear());

test("all that version 1 stored opens, in its order, and is left where it was", () => {
  const row = [{ drawing: 3, face: 9, style: "maze", share: 12 }];
  const going = { seed: 5, score: 4, toBeat: 3, row };
  const sessions = VERSION_1.sessions.map((session) => ({ ...session, date: "2027-01-01" }));
  for (const inOrder of [sessions, sessions.toReversed()]) {
    store("illusion.training", { ...VERSION_1, sessions: inOrder });
    const answers = (all) => all.map((session) => session.answers).filter((a) => a.length === 20);
    assert.deepEqual(answers(SESSIONS.value), answers(inOrder));
  }
  store("illusion.endless-best", 4);
  store("illusion.endless-run", going);
  store("ladders", { illusion: ["random"] });
  assert.deepEqual(ENDLESS.value, { best: 4, run: going });
  assert.deepEqual(LADDERS.value, { illusion: ["random"] });

  TRIES.add([day("2031-01-01")]);
  assert.deepEqual(stored("progress.daily").value, [...VERSION_1.days, day("2031-01-01")]);
  assert.deepEqual(stored("illusion.training").days, VERSION_1.days);
});

test("version 2 opens", () => {
  for (const { name } of ALL) store(`progress.${name}`, { version: 2, value: VERSION_2[name] });
  for (const { name, value } of ALL) assert.deepEqual(value, VERSION_2[name]);
});

for (const [what, name, value] of [
  ["of a newer version", "progress.training", { version: 3, value: [] }],
  ["that is no object", "progress.training", "x"],
  ["that version 1 left damaged", "illusion.training", { version: 1, sessions: [{}], days: [] }],
]) {
  test(`progress ${what} is left alone until a fresh start`, () => {
    store(name, value);
    const before = Object.entries(localStorage);
    assert.equal(isReadable(), false);

    SESSIONS.add([{ date: "2027-01-02", answers: [] }]);
    assert.equal(SESSIONS.value.length, 1);
    assert.deepEqual(Object.entries(localStorage), before);

    startAfresh();
    assert.deepEqual([isReadable(), SESSIONS.value], [true, []]);
  });
}

test("field 72: every part merges to the same in any order, and however often", () => {
  let state = 7;
  const upTo = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const some = (most, make) => Array.from({ length: upTo(most + 1) }, make);
  const date = () => `2027-01-0${1 + upTo(2)}`;
  const seen = { style: "maze", share: 20 };
  const answer = () => ({ more: seen, less: seen, right: !upTo(2) });
  const makers = {
    training: () => some(3, () => ({ date: date(), began: upTo(3), answers: some(3, answer) })),
    daily: () =>
      some(3, () => ({
        ...day(date(), { gaps: Array(6 + upTo(2)).fill(upTo(2)), aided: !upTo(2) }),
        ...[{}, { late: true }, { common: true }, { common: true, set: 4 }][upTo(4)],
      })),
    endless() {
      const [score, toBeat] = [upTo(9), upTo(9)];
      const best = Math.max(score, toBeat);
      return upTo(4) ? { best, run: run(upTo(3), score, { toBeat, over: !upTo(2) }) } : { best };
    },
    challenges: () =>
      some(3, () => ({ row: 4, tag: `aaa${upTo(3)}`, name: `${upTo(2)}`, opened: upTo(2) })),
    ladders: () => ({ [["a", "b"][upTo(2)]]: some(2, () => ["easy", "random"][upTo(2)]) }),
  };
  for (const { name, merge, blank } of ALL) {
    for (let tries = 0; tries < 300; tries++) {
      const [a, b, c] = [0, 1, 2].map(() => merge(blank, makers[name]()));
      const all = merge(merge(a, b), c);
      for (const other of [merge(c, merge(b, a)), merge(merge(a, c), b), merge(all, b)]) {
        assert.deepEqual(other, all, name);
      }
    }
  }
});

test("field 72: a best that a file brings must be beaten by the run that is under way", () => {
  ENDLESS.add({ best: 2, run: run(1, 2, { over: true }) });
  ENDLESS.add({ best: 5, run: run(2, 5) });
  assert.equal(ENDLESS.value.run.toBeat, 2);
  ENDLESS.add({ best: 12 });
  assert.deepEqual(ENDLESS.value, { best: 12, run: run(2, 5, { toBeat: 12 }) });
});

test("a streak counts rows that were finished on their day, until a whole day is missed", () => {
  const days = [day("2026-12-30"), day("2027-01-01", { common: true })];
  const withEve = (more) => [...days, day("2026-12-31", more)];

  assert.equal(streak("2027-01-01", withEve()), 3);
  assert.equal(streak("2027-01-02", withEve()), 3);
  assert.equal(streak("2027-01-03", withEve()), 0);
  for (const uncounted of [{ late: true }, { gaps: [0] }, { set: 4 }]) {
    assert.equal(streak("2027-01-01", withEve(uncounted)), 1);
  }
});

for (const [finished, counts] of [
  ["2027-03-02T00:01", true],
  ["2027-03-02T02:59", true],
  ["2027-03-02T03:01", false],
  ["2027-03-02T20:00", false],
]) {
  for (const isReloaded of [true, false]) {
    test(`field 71: a row finished at ${finished}, reloaded: ${isReloaded}`, ({ mock }) => {
      const cards = Array.from({ length: 8 }, (_, share) => ({ share }));
      const open = () => new FixedRow({ cards }, dayOf("2027-03-01"));
      mock.timers.enable({ apis: ["Date"], now: new Date("2027-03-01T10:00") });
      const tab = open();
      for (let n = 1; n <= 6; n++) tab.place(cards[n], n, true);

      mock.timers.setTime(new Date(finished).getTime());
      assert.equal(dayAtHand(), counts ? "2027-03-01" : "2027-03-02");
      (isReloaded ? open() : tab).place(cards[7], 7, true);
      assert.deepEqual([dayAtHand(), streak()], ["2027-03-02", Number(counts)]);
    });
  }
}

test("a row that is begun after its day is late at once", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: new Date("2027-03-02T00:01") });
  new FixedRow({ cards: [] }, dayOf("2027-03-01")).place({}, 0, true);
  assert.deepEqual([dayOf("2027-03-01").late, dayAtHand()], [true, "2027-03-02"]);
});
