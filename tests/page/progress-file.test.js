import pages from "built:games";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { errorText } from "../../web/shell/errors.js";
import { games } from "../../web/shell/games.js";
import { mergeFile, progressFile } from "../../web/shell/progress/file.js";

const SAMPLE = readFileSync("tests/browser/shell/progress-file-v1.json", "utf8");
const PARTS = JSON.parse(SAMPLE).parts;
const SAMPLE_2 = readFileSync("tests/page/progress-file-v2.json", "utf8");
const RELEASED = JSON.parse(readFileSync("tests/browser/illusion/progress-v1.json", "utf8"));

for (const [name, page] of Object.entries(pages)) games.set(name, { page });

const asFile = (parts) => JSON.stringify({ format: "spillebord-progress", version: 1, parts });
const open = (data) => mergeFile(new Blob([data]));
const saved = async () => (await progressFile()).text();
const savedParts = async () =>
  JSON.parse(await saved(), (name, value) => (name === "began" ? undefined : value)).parts;
const inAnyOrder = (list) => list.map((item) => JSON.stringify(item)).sort();

function onDevice(stored = {}) {
  localStorage.clear();
  for (const [name, value] of Object.entries(stored)) {
    localStorage.setItem(`spillebord.${name}`, JSON.stringify(value));
  }
}

test("a file that is not UTF-8 is refused", async () => {
  const wide = Buffer.from(`\ufeff${SAMPLE}`, "utf16le");
  for (const data of [Buffer.from(SAMPLE, "latin1"), wide, Buffer.from(wide).swap16()]) {
    await assert.rejects(open(data), ({ fault }) => fault.kind === "not-text");
  }
});

test("version 1 opens whole, and a second time adds nothing", async () => {
  for (const data of [SAMPLE, `\ufeff${SAMPLE}`]) {
    onDevice();
    for (let times = 0; times < 2; times++) {
      assert.deepEqual(await open(data), []);
      const ladders = { illusion: ["easy", "random"], svineheld: ["random"] };
      const daily = PARTS.daily.toSorted((a, b) => a.date.localeCompare(b.date));
      assert.deepEqual(await savedParts(), { ...PARTS, daily, challenges: [], ladders });
    }
  }
});

test("version 2 opens whole", async () => {
  onDevice();
  assert.deepEqual(await open(SAMPLE_2), []);
  const { wheels: _, preferences: __, ...parts } = JSON.parse(await saved()).parts;
  assert.deepEqual(parts, JSON.parse(SAMPLE_2).parts);
});

test("two devices that swap files both have all, and no key travels", async () => {
  onDevice({
    "illusion.training": RELEASED,
    "illusion.endless-best": 20,
    ladders: { svineheld: ["random", "easy"] },
    name: "Ada",
    keys: [{ code: "BCDFG", key: "secret" }],
    password: "sesame",
  });
  const file = await saved();
  assert.doesNotMatch(file, /BCDFG|secret|sesame/);
  await open(SAMPLE);
  const Ada = await savedParts();
  onDevice();
  await open(SAMPLE);
  await open(file);

  for (const [name, parts] of Object.entries({ Ada, Søren: await savedParts() })) {
    const sessions = [...PARTS.training, ...RELEASED.sessions];
    assert.deepEqual(inAnyOrder(parts.training), inAnyOrder(sessions));
    assert.deepEqual(inAnyOrder(parts.daily), inAnyOrder([...PARTS.daily, ...RELEASED.days]));
    assert.deepEqual(parts.endless, { best: 20 });
    assert.deepEqual(parts.wheels, PARTS.wheels);
    const climbed = ["easy", "random"];
    assert.deepEqual(parts.ladders, { illusion: climbed, svineheld: climbed });
    assert.deepEqual(parts.preferences, { ...PARTS.preferences, name });
  }
});

test("what both have played is kept where it got furthest", async () => {
  const [[session], [, onTime]] = [PARTS.training, PARTS.daily];
  const ahead = { training: [session], daily: [onTime] };
  const behind = {
    training: [{ ...session, answers: session.answers.slice(0, 1) }],
    daily: [{ ...onTime, right: Array(7).fill(true), late: true }],
  };
  for (const [own, added] of [
    [behind, ahead],
    [ahead, behind],
  ]) {
    onDevice({ "illusion.training": { version: 1, sessions: own.training, days: own.daily } });
    await open(asFile(added));
    const { training, daily } = await savedParts();
    assert.deepEqual({ training, daily }, ahead);
  }
});

test("a bad file is refused with its fault, and changes nothing", async () => {
  onDevice({ "svineheld-wheels": { version: 2 } });
  const [before, [day]] = [Object.entries(localStorage), PARTS.daily];
  assert.equal(before.length, 1);
  for (const [data, code, words = ""] of [
    [" ", "bad-file", "The file is empty."],
    [Buffer.from("%PDF-1.7 \xff", "latin1"), "bad-file", "not written as a JSON file"],
    [SAMPLE.slice(0, 300), "bad-file", "ends too soon"],
    [
      asFile({ daily: [day, { ...day, date: "2026-02-31" }] }),
      "bad-file",
      "“daily”, no. 2, “date”",
    ],
    [asFile({ daily: [day], endless: { best: "12" } }), "bad-file", "“endless”, “best”"],
    [asFile({ daily: [day], ladders: { ["__proto__"]: [] } }), "bad-file", "“ladders”"],
    ['{"game": "illusion"}', "not-progress"],
    [SAMPLE.replace('"version": 1', '"version": 3'), "newer-progress"],
    [SAMPLE, "unreadable-here"],
  ]) {
    await assert.rejects(open(data), (error) => {
      assert.equal(error.code, code);
      return errorText(error).includes(words);
    });
    assert.deepEqual(Object.entries(localStorage), before);
  }
});
