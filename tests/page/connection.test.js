import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { games } from "../../web/shell/games.js";
import { Table } from "../../web/shell/net/table.js";
import { feedback } from "../../web/shell/table/feedback.js";
import { GameArea } from "../../web/shell/table/game-area.js";

const LOBBY = {
  type: "view",
  turn: 0,
  game_number: 0,
  game: null,
  result: null,
  moves: [],
  may: [],
  seats: [{ id: "s1", members: [] }, { id: "s2" }],
  table: { game: "plain" },
};
const atTurn = (turn, more) => ({ ...LOBBY, game_number: 1, game: {}, turn, ...more });

let now = 1_800_000_000_000;
let table;
let server;

/** Its server answers a greeting with the view and a ping with a pong, and all else by hand. */
class FakeSocket {
  static OPEN = 1;
  readyState = FakeSocket.OPEN;
  isDead = server.isCut;

  constructor() {
    server.socket = this;
  }

  send(text) {
    const message = JSON.parse(text);
    server.got.push(message);
    if (message.key) queueMicrotask(() => this.tell(server.view));
    if (message.type === "ping") queueMicrotask(() => this.tell({ type: "pong" }));
  }

  tell(message) {
    if (!this.isDead) this.onmessage?.({ data: JSON.stringify(message) });
  }

  close() {}
}

globalThis.WebSocket = FakeSocket;
globalThis.reportError = assert.ifError;
Date.now = () => now;
// Each wait before a new socket is then as long as it can be.
Math.random = () => 0.999;
mock.timers.enable({ apis: ["setTimeout", "setInterval"] });

beforeEach(async () => {
  server = { view: LOBBY, got: [], isCut: false };
  table = new Table("BCDFG", "secret", feedback);
  table.open();
  await pass(100);
});

afterEach(() => {
  table.close();
  document.body.replaceChildren();
});

async function pass(ms) {
  await settled();
  for (let passed = 0; passed < ms; passed += 25) {
    now += 25;
    mock.timers.tick(25);
    await settled();
  }
}

function tell(message) {
  if (message.type === "view") server.view = message;
  server.socket.tell(message);
  return settled();
}

/** Nothing more is heard, on this socket or a new one, but what is written still arrives. */
function cut() {
  server.isCut = server.socket.isDead = true;
}

async function mend() {
  server.isCut = false;
  await pass(11_000);
  assert.ok(table.online);
}

const got = (kind) => server.got.filter(({ type }) => type === kind);
const commands = () => server.got.filter(({ id }) => id).map(({ type }) => type);
const text = (selector) => document.querySelector(selector)?.textContent;

test("the greeting has the key, and what only a newer server sends is ignored", async () => {
  await tell({ type: "from-a-newer-server", id: null });
  assert.deepEqual(server.got, [{ key: "secret", screen: true }]);
  assert.deepEqual([table.online, table.fault], [true, null]);
});

for (const [seconds, event] of [
  [120, "visibilitychange"],
  [120, null],
  [1, "visibilitychange"],
  [1, "online"],
]) {
  test(`after ${seconds} s asleep and ${event ?? "no"} event, a phone is back in 2 s`, async () => {
    server.socket.isDead = true;
    await tell(atTurn(1));
    now += seconds * 1000;
    if (event) document.dispatchEvent(new Event(event));
    await pass(1975);
    assert.deepEqual([table.online, table.view.turn], [true, 1]);
  });
}

test("a dead connection is noticed although the phone's clock was set back", async () => {
  server.socket.isDead = true;
  await tell(atTurn(1));
  now -= 3_600_000;
  await pass(12_000);
  assert.equal(table.view.turn, 1);
});

test("a device that was refused keeps trying, and gets in when the table is unlocked", async () => {
  await tell({ type: "error", id: null, error: { code: "table-locked" } });
  assert.deepEqual([table.isOutside, table.isGone], [true, false]);
  server.socket.onclose();
  await pass(5000);
  assert.deepEqual([table.isOutside, table.online], [false, true]);
});

test("a command whose answer is lost is sent again with the same id", async () => {
  const done = table.send({ type: "add-bot" });
  await settled();
  server.socket.isDead = true;
  await pass(4600);
  const [first, ...again] = got("add-bot");
  assert.deepEqual(again, [first]);
  await tell({ type: "ack", id: first.id });
  assert.equal(await done, true);
});

test("a command is sent again while the server is unavailable", async () => {
  const done = table.send({ type: "add-bot" });
  await settled();
  const [first] = got("add-bot");
  for (let refusals = 0; refusals < 2; refusals++) {
    await tell({ type: "error", id: first.id, error: { code: "unavailable" } });
    assert.match(text(".toast"), /Trying again/);
    await pass(1000);
  }
  await tell({ type: "ack", id: first.id });
  assert.equal(await done, true);
  assert.deepEqual(got("add-bot"), [first, first, first]);
});

test("a command that waited is sent when the connection is back", async () => {
  cut();
  table.send({ type: "start" });
  await pass(1300);
  assert.match(text(".waiting"), /Not sent yet: Start the game/);
  assert.deepEqual(commands(), []);
  server.isCut = false;
  await pass(3500);
  assert.deepEqual(commands(), ["start"]);
});

test("a start that waited is not sent once someone else has sat down", async () => {
  cut();
  table.send({ type: "start" });
  await tell({ ...LOBBY, seats: [...LOBBY.seats, { id: "s3" }] });
  server.isCut = false;
  await pass(4800);
  assert.equal(text(".toast"), "Not sent: Start the game");
  assert.deepEqual(commands(), []);
});

test("a command with no turn is given up after half a minute", async () => {
  cut();
  table.send({ type: "add-bot" });
  await pass(31_000);
  assert.equal(text(".toast"), "Not sent: Add a bot");
  await mend();
  assert.deepEqual(commands(), []);
});

test("of a burst of tries, the first and the last are sent", async () => {
  for (let at = 0; at <= 30; at++) table.try(0, { at });
  await pass(1000);
  const tried = (at) => ({ type: "try", turn: 0, seat: 0, move: { at } });
  assert.deepEqual(got("try"), [tried(0), tried(30)]);
});

test("a teammate's try is heard, and lasts for one turn", async () => {
  const heard = [];
  table.onTries(() => heard.push(table.tries().map(({ move }) => move.at)));
  for (const at of [0, 1])
    await tell({ type: "trying", device: 2, turn: 0, seat: 0, move: { at } });
  await tell(atTurn(1));
  assert.deepEqual(heard, [[0], [1], []]);
});

test("a reaction is sent, and one from the table is heard", async () => {
  const heard = [];
  table.onReaction(({ reaction }) => heard.push(reaction));
  table.react("clap");
  await tell({ type: "reaction", device: 2, reaction: "wow" });
  assert.deepEqual(got("react"), [{ type: "react", reaction: "clap" }]);
  assert.deepEqual(heard, ["wow"]);
});

test("a board gets one view at a time, and `seen` follows", async () => {
  const shown = [];
  const board = document.createElement("div");
  board.show = ({ turn }) => new Promise((finish) => shown.push({ turn, finish }));
  games.set("plain", { page: { board: async () => board } });
  const turns = (list) => list.map(({ turn }) => turn);
  await tell(atTurn(1));
  document.body.append(new GameArea(table));
  await settled();

  for (const turn of [2, 3, 4]) await tell(atTurn(turn));
  assert.deepEqual([turns(shown), turns(got("seen"))], [[1], []]);
  shown[0].finish();
  await settled();
  assert.deepEqual([turns(shown), turns(got("seen"))], [[1, 4], [1]]);
  shown[1].finish();
  await settled();
  assert.deepEqual(turns(got("seen")), [1, 4]);
});
