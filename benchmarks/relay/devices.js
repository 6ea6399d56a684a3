// Devices with no screen, at a server's table or through a relay. All are in one page.
import { bytesOf } from "../../web/relay/bytes.js";
import { Guest } from "../../web/relay/guest.js";
import { EngineSocket } from "../../web/shell/site/engine-socket.js";

const BETWEEN_MOVES_MS = 500;
const STUCK_MS = 20000;
let ids = 0;

/** A key and an open socket. */
async function wayIn({ code, relays, version }) {
  const table = `api/tables/${code}`;
  if (relays) {
    const { caller } = new Guest(code, { relays, version, onChange() {}, onOtherVersion() {} });
    const { key } = await (await caller.request("POST", `${table}/keys`, "", bytesOf(""))).json();
    return [key, new EngineSocket("", code, caller)];
  }
  const { key } = await (await fetch(`/${table}/keys`, { method: "POST" })).json();
  const socket = new WebSocket(`ws://${location.host}/${table}/live`);
  await new Promise((open) => socket.addEventListener("open", open));
  return [key, socket];
}

async function device(table, name) {
  const [key, socket] = await wayIn(table);
  let look = () => {};
  const it = {
    view: { turn: -1, mine: [] },
    send: (message) => socket.send(JSON.stringify({ id: ids++, ...message })),
    until: (isWanted) =>
      new Promise((done, fail) => {
        setTimeout(() => fail(new Error(`${name} is stuck.`)), STUCK_MS);
        look = () => isWanted(it.view) && done(performance.now());
        look();
      }),
  };
  socket.onclose = () => reportError(new Error(`${name} lost the connection.`));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.error) throw new Error(message.error.message);
    if (message.type !== "view") return;
    if (message.turn > it.view.turn) it.send({ type: "seen", turn: message.turn, id: undefined });
    it.view = message;
    look();
  };
  socket.send(JSON.stringify({ key, screen: true }));
  it.send({ type: "sit", name });
  await it.until(({ mine }) => mine.length);
  return it;
}

let seated = [];

globalThis.seat = async (table, count) => {
  seated = [];
  for (let n = 0; n < count; n++) {
    seated.push(await device(table, `Alexandra-Wilhelmine Østergaard ${n}`));
  }
};

/** Milliseconds from each turn's first move until the last device has the next view. */
globalThis.play = async (most, seq) => {
  await Promise.all(seated.map((each) => each.until((view) => view.seq >= seq)));
  const times = [];
  while (times.length < most && !seated[0].view.result) {
    await new Promise((on) => setTimeout(on, BETWEEN_MOVES_MS));
    const [{ turn }, began] = [seated[0].view, performance.now()];
    for (const { view, send } of seated) {
      const move = view.moves.find(({ type }) => type === "place" || type === "guess");
      if (move) send({ type: "move", turn, move });
    }
    const ends = await Promise.all(seated.map((each) => each.until((view) => view.turn > turn)));
    times.push(Math.max(...ends) - began);
  }
  return times;
};
