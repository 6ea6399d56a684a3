import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { asFile, keepCard, newCard, openDeck, ownCards } from "../../web/illusion/own/deck.js";
import {
  blankGrid,
  cellsOf,
  fill,
  flood,
  INKS,
  packed,
  stamp,
  stroke,
  unpacked,
} from "../../web/illusion/own/grid.js";
import { Painting } from "../../web/illusion/own/painting.js";
import { inksOf, USUAL_WHITENESS } from "../../web/illusion/own/photo-inks.js";
import { inWords } from "../../web/illusion/own/refusals.js";

const [WHITE, RED, YELLOW, GREEN, BLUE] = INKS.keys();
const SAMPLE = readFileSync("tests/fixtures/formats/own-cards/deck-1.json", "utf8");
const share = (grid, ink) => grid.filter((cell) => cell === ink).length / 875;
const near = (found, wanted, slack) =>
  assert.ok(Math.abs(found - wanted) <= slack, `${found} is not ${wanted}`);

beforeEach(() => localStorage.clear());

test("a quick stroke has no gaps, ends at the card's edge, and holds a fill back", () => {
  const grid = blankGrid();
  stroke(grid, RED, { x: -40, y: 100 }, { x: 400, y: 100 }, 5);
  fill(grid, BLUE, { x: 250, y: -3 });
  assert.deepEqual(new Set(packed(grid)), new Set(["250b", "250r", "250."]));
  assert.deepEqual([share(grid, RED), share(grid, BLUE)], [10 / 3.5, 95 / 3.5]);
  stamp(grid, GREEN, "circle", { x: 125, y: 250 }, 50);
  near(share(grid, GREEN), (Math.PI * 2500) / 875, 0.05);
  assert.deepEqual(unpacked(packed(grid)), grid);
  assert.deepEqual(unpacked(cellsOf(grid)), grid);
});

test("a painting is there after a reload, and undo goes back stroke by stroke", () => {
  const painting = new Painting();
  for (const ink of [RED, GREEN]) {
    painting.begin();
    fill(painting.grid, ink, { x: 0, y: 0 });
    painting.keep();
  }
  assert.equal(share(new Painting().grid, GREEN), 100);
  painting.undo();
  assert.equal(share(new Painting().grid, RED), 100);
  painting.undo();
  assert.deepEqual([new Painting().isBlank, painting.canUndo], [true, false]);
});

test("a deck of version 1 opens whole, stored or as a file, and twice adds nothing", async () => {
  const cells = () => ownCards().map((card) => card.cells);
  const wanted = JSON.parse(SAMPLE).cards.map((card) => card.cells);
  assert.deepEqual(
    [await openDeck(new Blob([`\ufeff${SAMPLE}`])), await openDeck(new Blob([SAMPLE]))],
    [2, 0],
  );
  assert.deepEqual(cells(), wanted);
  localStorage.setItem("spillebord.illusion.deck", SAMPLE);
  assert.deepEqual(asFile(ownCards()), JSON.parse(SAMPLE));
});

test("a bad deck gets plain words, and a deck that cannot be read is left alone", async () => {
  const many = Array.from({ length: 98 }, (_, n) => ({
    cells: Array(350).fill(`${n + 1}b${249 - n}.`),
  }));
  await openDeck(new Blob([SAMPLE]));
  for (const [text, words] of [
    ['{"format": "spillebord-progress"}', "not a deck"],
    [SAMPLE.replace('"version":1', '"version":2'), "newer Spillebord"],
    [SAMPLE.replace("250r", "251r"), "“cards”, no. 1, “cells”, no. 1"],
    [SAMPLE.slice(0, 99), "ends too soon"],
    [Buffer.from(SAMPLE, "utf16le"), "UTF-8"],
    [JSON.stringify(asFile(many)), "holds 98 cards"],
  ]) {
    await assert.rejects(openDeck(new Blob([text])), (error) => inWords(error).includes(words));
    assert.equal(ownCards().length, 2);
  }
  localStorage.setItem("spillebord.illusion.deck", '{"version":2}');
  assert.throws(() => keepCard(newCard(blankGrid())), { code: "unreadable-here" });
  assert.equal(localStorage.getItem("spillebord.illusion.deck"), '{"version":2}');
});

/** What a camera makes of things that reflect `at(x, y)`, in a light, with noise. */
function photo(at, light = () => [1, 1, 1]) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pixels = new Uint8ClampedArray(4 * 87_500);
  for (let n = 0; n < 87_500; n++) {
    const [x, y] = [n % 250, Math.floor(n / 250)];
    const lit = at(x, y, random).map((part, channel) => part * light(x, y)[channel]);
    pixels.set([...lit.map((part) => part + 24 * (random() - 0.5)), 255], 4 * n);
  }
  return pixels;
}

const PAPER = [245, 245, 240];
const CRAYONS = [
  [215, 60, 60],
  [245, 215, 70],
  [70, 170, 90],
  [60, 100, 200],
];
/** Four bands of a tenth of the card each. A crayon leaves nearly half of the paper bare. */
function drawing(_, y, random) {
  return y % 70 < 35 && y >= 70 && random() < 0.55 ? CRAYONS[Math.floor(y / 70) - 1] : PAPER;
}

function patchesIn(grid) {
  const left = grid.slice();
  return left.filter((cell, at) => cell !== 9 && flood(left, 9, at)).length;
}

for (const [what, light] of Object.entries({
  white: () => [1, 1, 1],
  grey: () => [0.55, 0.55, 0.56],
  yellowish: () => [1, 0.88, 0.66],
  "half in shadow": (x) => (x < 125 ? [0.4, 0.42, 0.46] : [1, 1, 1]),
  "lamplit and half in shadow": (x) => [1, 0.88, 0.66].map((part) => part * (x < 125 ? 0.45 : 1)),
})) {
  test(`paper that is ${what} comes out white, and crayon solid`, () => {
    assert.equal(
      share(
        inksOf(
          photo(() => PAPER, light),
          USUAL_WHITENESS,
        ),
        WHITE,
      ),
      100,
    );
    const grid = inksOf(photo(drawing, light), USUAL_WHITENESS);
    for (const ink of [RED, YELLOW, GREEN, BLUE]) near(share(grid, ink), 10, 1);
    assert.equal(patchesIn(grid), 9);
  });
}

test("a jumper with no paper in sight keeps its colour, and a black line shows", () => {
  assert.equal(
    share(
      inksOf(
        photo(() => [30, 110, 60]),
        USUAL_WHITENESS,
      ),
      GREEN,
    ),
    100,
  );
  const lined = inksOf(
    photo((x) => (x % 50 >= 20 && x % 50 < 23 ? [30, 30, 30] : PAPER)),
    USUAL_WHITENESS,
  );
  near(share(lined, BLUE), 8, 2.5);
});

test("the one control turns a pale colour white", () => {
  const pale = photo((x) => (x < 125 ? [165, 195, 245] : PAPER));
  const blue = [0.1, USUAL_WHITENESS, 0.9].map((white) =>
    Math.round(share(inksOf(pale, white), BLUE) / 10),
  );
  assert.deepEqual(blue, [5, 5, 0]);
});
