import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noteTable } from "../../web/shell/front/kept-tables.js";
import { levels } from "../../web/shell/games.js";
import { remember } from "../../web/shell/preferences.js";
import { beat, beaten } from "../../web/shell/progress/rungs.js";
import { CODE, newBrowser, viewWith } from "./at-table.js";

levels.push("random", "easy");
beforeEach(newBrowser);

const playing = (level) => ({ game: {}, game_number: 1, ladder: { level, won: false } });
const ended = (level, won) => ({ ...playing(level), result: {}, ladder: { level, won } });

function beatenAfter(...views) {
  for (const view of views) noteTable(viewWith(view));
  return beaten("plain");
}

test("a win over the next bot opens the rung above", () => {
  assert.deepEqual(beatenAfter(playing("random"), ended("random", true)), ["random"]);
});

test("a game that is lost opens nothing", () => {
  assert.deepEqual(beatenAfter(playing("random"), ended("random", false)), []);
});

test("a game that the table does not count opens nothing", () => {
  const uncounted = { ...ended("random", true), ladder: undefined };
  assert.deepEqual(beatenAfter(playing("random"), uncounted), []);
});

test("a win over a higher bot does not count, even once the ladder reaches it", () => {
  assert.deepEqual(beatenAfter(playing("easy"), ended("easy", true)), []);
  beat("plain", "random");
  assert.deepEqual(beatenAfter(ended("easy", true)), ["random"]);
});

test("a duel that a released browser began still counts", () => {
  remember("tables", { [CODE]: { duel: { number: 1, level: "random", isFair: true } } });
  assert.deepEqual(beatenAfter(ended("random", true)), ["random"]);
});
