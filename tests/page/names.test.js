import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceName, seatName, winnerNames } from "../../web/shell/names.js";
import { badgeColour, seatBadge } from "../../web/shell/ui/seat-tag.js";

const TEAM = ["Ada", "Cy", ..."BDEFG"].map((name, device) => ({ name, device }));
const PAIR = TEAM.slice(0, 2);

const seated = (...seats) => seats.map((seat, badge) => ({ badge, name: "", ...seat }));
const shown = (...seats) => seats.map((_, at) => seatName({ seats: seated(...seats) }, at));

test("a twin has its number, and a win with a bot's help says so", () => {
  const seats = seated({ name: "Bo", twin: 1 }, { name: "bO", twin: 2, was_minded: true });
  assert.equal(winnerNames({ seats }, [0, 1]), "Bo (1) and bO (2) (with a bot's help)");
});

test("names that differ are shown as typed", () => {
  const names = ["Åse", "Ase", "=1+1", "{name}", "$&"];
  assert.deepEqual(shown(...names.map((name) => ({ name }))), names);
});

test("an unnamed seat reads in this device's language, in whichever it was stored", () => {
  assert.deepEqual(shown({ name: "Player 1" }, { name: "Spiller 2" }), ["Player 1", "Player 2"]);
});

test("a pair is named in full, and a larger team by its first", () => {
  assert.deepEqual(shown({ members: PAIR }, { members: TEAM }), ["Ada & Cy", "Ada +6"]);
});

test("a device is named by the people on it, or else by its number", () => {
  const view = {
    seats: seated({ id: "s1", members: PAIR }, { id: "s2", name: "Bo" }),
    people: [
      ...PAIR.map((person) => ({ ...person, seat: "s1" })),
      { name: "Bo", device: 1, seat: "s2" },
      { name: "Di", device: 3 },
    ],
  };
  const names = [0, 1, 2, 3].map((device) => deviceName(view, device));
  assert.deepEqual(names, ["Ada", "Cy and Bo", "Guest 3", "Di"]);
});

test("forty badges all differ", () => {
  const looks = Array.from({ length: 40 }, (_, badge) => {
    const shape = seatBadge(badge).values.at(-1);
    assert.ok(shape);
    return `${badgeColour(badge)} ${shape}`;
  });
  assert.equal(new Set(looks).size, 40);
});
