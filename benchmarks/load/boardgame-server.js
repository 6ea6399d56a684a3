// Illusion on boardgame.io, saved in memory only. It shows the seats what Spillebord shows them.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

const COLOURS = ["red", "yellow", "green", "blue"];
const CARDS = 98;
const GOAL = 3;

// Outside the state, which boardgame.io would otherwise copy and filter on each move.
const BACKS = Array.from({ length: CARDS }, (_, card) =>
  Object.fromEntries(COLOURS.map((colour, n) => [colour, 3 + ((card * (7 + 4 * n) + n) % 29)])),
);

function deal(random, seats, starter) {
  const G = {
    secret: {
      pile: random.Shuffle([...BACKS.keys()]),
      discards: [],
      arrows: random.Shuffle(COLOURS.flatMap((colour) => [colour, colour, colour])),
    },
    round: 0,
    onTurn: starter,
    arrows: Array.from({ length: seats }, () => []),
    lastRound: null,
    winner: null,
  };
  draw(G, random);
  openRound(G, random);
  return G;
}

function draw(G, random) {
  if (!G.secret.pile.length) G.secret.pile = random.Shuffle(G.secret.discards.splice(0));
  G.top = G.secret.pile.pop() ?? null;
}

function openRound(G, random) {
  G.round += 1;
  G.arrow = G.secret.arrows.pop();
  G.row = [{ card: G.top, by: null, order: 0 }];
  draw(G, random);
}

function place({ G, ctx, events, random }, at) {
  if (G.winner !== null || G.top === null) return INVALID_MOVE;
  if (!Number.isInteger(at) || at < 0 || at > G.row.length) return INVALID_MOVE;
  G.row.splice(at, 0, { card: G.top, by: G.onTurn, order: G.row.length });
  draw(G, random);
  G.onTurn = (G.onTurn + 1) % ctx.numPlayers;
  events.endTurn({ next: String(G.onTurn) });
}

function doubt({ G, ctx, events, random }) {
  if (G.winner !== null || G.row.length < 2) return INVALID_MOVE;
  const { round, arrow, row, onTurn: doubter } = G;
  const shares = row.map(({ card }) => BACKS[card][arrow]);
  const breaks = [...shares.keys()].filter((at) => shares[at] < shares[at - 1]);
  const taker = breaks.length ? doubter : (doubter + ctx.numPlayers - 1) % ctx.numPlayers;
  G.lastRound = { number: round, arrow, row, shares, breaks, doubter, taker };
  G.secret.discards.push(...row.map(({ card }) => card));
  G.onTurn = taker;
  if (G.arrows[taker].push(arrow) === GOAL) G.winner = taker;
  else openRound(G, random);
  events.endTurn({ next: String(taker) });
}

function rematch({ G, ctx, random }) {
  return G.winner === null ? INVALID_MOVE : deal(random, ctx.numPlayers, G.onTurn);
}

const illusion = {
  name: "illusion",
  setup: ({ ctx, random }) => deal(random, ctx.numPlayers, 0),
  moves: { place, doubt, rematch },
  playerView: ({ G: { secret: _, ...seen } }) => seen,
  disableUndo: true,
};

Server({ games: [illusion], origins: false }).run({
  port: { host: "127.0.0.1", port: Number(process.argv[2]) },
});
