// Plays Illusion against a server on 127.0.0.1. Each line of input is an order, in JSON, and is
// answered with one line once no move is under way.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { BoardgameTable } from "./boardgame-table.js";
import { SpillebordTable } from "./spillebord-table.js";

const OPENING_AT_ONCE = 25;
const DOUBT_CHANCE = 0.25;
const LONGEST_ROW = 12;
const STALLED_MS = 60_000;

const [kind, port] = process.argv.slice(2);
const Table = { spillebord: SpillebordTable, boardgame: BoardgameTable }[kind];
let tables = [];

const stalled = setTimeout(() => {
  throw new Error("The server has stopped answering.");
}, STALLED_MS);

/** Makes one random move, first starting a game if none runs. */
async function move(table, waits) {
  let position = table.position();
  if (!position.playing) {
    await table.start(position.onTurn);
    position = table.position();
  }
  const { onTurn, row } = position;
  const doubts = row >= LONGEST_ROW || (row > 1 && Math.random() < DOUBT_CHANCE);
  const at = Math.floor(Math.random() * (row + 1));
  waits.push(await (doubts ? table.doubt(onTurn) : table.place(onTurn, at)));
  if (waits.length % 100 === 1) stalled.refresh();
}

/** Runs `play` at every table at once, and sums up how long the moves took. */
async function measure(play) {
  const waits = [];
  const began = performance.now();
  await Promise.all(tables.map((table) => play(table, waits, began)));
  const seconds = (performance.now() - began) / 1000;
  const sorted = Float64Array.from(waits).sort();
  const [p50, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
  return { moves: waits.length, seconds, p50, p99 };
}

const orders = {
  /** From now on, plays at these new tables alone. */
  async open({ count }) {
    tables = Array.from({ length: count }, () => new Table(Number(port)));
    const unopened = tables.values();
    const openSome = async () => {
      for (const table of unopened) await table.open().then(() => stalled.refresh());
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, openSome));
    return {};
  },

  /** Each table moves every `pace` seconds, out of step with the rest; at 0, as fast as it can. */
  play: ({ seconds, pace }) =>
    measure(async (table, waits, began) => {
      const end = began + seconds * 1000;
      let due = began + Math.random() * pace * 1000;
      for (; Math.max(due, performance.now()) < end; due += pace * 1000) {
        if (pace) await sleep(Math.max(0, due - performance.now()));
        await move(table, waits);
      }
    }),

  /** Each table plays this many games to their end. */
  finish: ({ games }) =>
    measure(async (table, waits) => {
      for (let game = 0; game < games; game++) {
        do await move(table, waits);
        while (table.position().playing);
      }
    }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...details } = JSON.parse(line);
  stalled.refresh();
  console.log(JSON.stringify(await orders[order](details)));
}
process.exit();
