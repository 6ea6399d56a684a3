import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, test } from "node:test";
import { bytesOf, joined, randomBytes, textOf } from "../../web/relay/bytes.js";
import { Caller } from "../../web/relay/caller.js";
import { Guest } from "../../web/relay/guest.js";
import { Host, LIMITS } from "../../web/relay/host.js";
import { KIND } from "../../web/relay/relay.js";
import * as secrets from "../../web/relay/secrets.js";
import { Broker, pass, random, settle } from "./broker.js";

/** As the first release with a relay has stored it. */
const [{ code, pair }] = JSON.parse(readFileSync(new URL("own-tables-v1.json", import.meta.url)));
const shared = await secrets.sharedBy(code);
const RELAYS = ["wss://one.test/", "wss://two.test/"];

let broker;
let opened;
/** What the engine has been told. It answers a request with its body, and echoes a socket. */
let told;
let news;

async function openHost({ relays = [broker.url], version = "1", keys = pair } = {}) {
  const engine = new Caller((call) => {
    const [type, number] = call;
    told.push(call);
    const reply = {
      request: () => ({ type: "answer", status: 200, mediaType: "", body: textOf(call[5]) }),
      receive: () => ({ type: "message", body: call[2] }),
      close: () => ({ type: "closed" }),
    }[type];
    if (reply) queueMicrotask(() => engine.hear({ ...reply(), number }));
  }, -1);
  const host = await Host.open(code, keys, {
    relays,
    version,
    engine,
    onChange: (lacksRelay) => news.push(lacksRelay ? "no relay" : "relay"),
    onOtherVersion: () => news.push("the guest's version"),
  });
  opened.push(host);
  await settle();
  return host;
}

/** With a socket, as at a table. It opens another when one closes. */
async function arrive({ relays = [broker.url], version = "1" } = {}) {
  const onOtherVersion = () => news.push("the host's version");
  const guest = new Guest(code, { relays, version, onChange() {}, onOtherVersion });
  const { caller } = guest;
  const connect = () => {
    guest.socket = caller.listen((reply) => {
      if (reply.type === "message") return guest.got.push(reply.body);
      guest.drops++;
      if (!guest.isClosed) connect();
    });
    caller.tell(["connect", guest.socket, code]);
  };
  Object.assign(guest, { got: [], drops: 0 });
  guest.say = (text) => {
    caller.tell(["receive", guest.socket, text]);
    return settle();
  };
  guest.ask = async (text, path = "api/echo") => {
    const asking = caller.request("POST", path, "key", bytesOf(text)).catch(() => null);
    await settle();
    return asking;
  };
  opened.push(guest);
  connect();
  await settle();
  return guest;
}

const moves = () => told.filter(([type]) => type === "receive").map((call) => call[2]);
const ofKind = (kind) => broker.heard.filter(({ payload }) => payload[0] === kind);

beforeEach(() => {
  [broker, opened, told, news] = [new Broker(RELAYS[0]), [], [], []];
});

afterEach(async () => {
  for (const each of opened) each.close();
  await settle();
});

test("a code and its topic follow from a public key as they always have", async () => {
  const open = `04${"ab".repeat(64)}`;
  assert.equal(await secrets.codeOf(open), "TKPKTDKPBZVZ");
  assert.equal(
    (await secrets.sharedBy("BCDFGHJKLMPR")).topic,
    "spillebord/3bc584fe6c25b9831c3d9b21d1c5d74b",
  );
});

test("requests and messages go both ways, whatever their length", async () => {
  await openHost();
  const guest = await arrive();
  const lengths = [0, 1, 5000, 1, ...Array.from({ length: 5 }, (_, n) => 32200 + 130 * n), 150000];
  for (const length of lengths) {
    const text = "ø".repeat(length / 2);
    assert.equal(await (await guest.ask(text)).text(), text);
  }
  await guest.say("Søren");
  assert.deepEqual([guest.got, guest.drops], [["Søren"], 0]);
  assert.equal(told.findLast(([type]) => type === "request").at(-1), code);
});

test("a view that changes little travels in one small piece, and comes whole", async () => {
  await openHost();
  const guest = await arrive();
  const seats = Array(400).fill({ name: "Ada" });
  const views = [
    { type: "view", seq: 1, seats, notices: [1] },
    { type: "view", seq: 2, seats, game: null },
  ];
  for (const view of views) await guest.say(JSON.stringify(view));
  assert.deepEqual(guest.got.map(JSON.parse), views);
  assert.ok(broker.heard.at(-1).payload.length < 600);
});

test("a listener sees no word and no code, and one length for every move", async () => {
  await openHost();
  const guest = await arrive();
  const said = ['{"bet":"red"}', '{"bet":"yellow","name":"Henrietta"}'];
  for (const text of said) await guest.say(text);
  const all = broker.heard.map(({ topic, payload }) => topic + textOf(payload)).join();
  assert.doesNotMatch(all, new RegExp(`${code}|Henrietta|yellow|receive|${pair.open}`));
  assert.equal(new Set(ofKind(KIND.piece).map(({ payload }) => payload.length)).size, 1);
});

test("what is replayed, altered, cut short or sent back changes nothing", async () => {
  await openHost();
  const guest = await arrive();
  broker.carry = ({ topic, payload }) => {
    for (let at = 0; at < payload.length; at += 7) {
      broker.deliver({ topic, payload: payload.with(at, payload[at] ^ 1) });
      broker.deliver({ topic, payload: payload.subarray(0, at) });
    }
    for (const { topics } of broker.sockets) broker.deliver({ topic: topics.at(-1), payload });
    broker.deliver({ topic, payload });
  };
  await guest.say("first");
  broker.carry = (message) => broker.deliver(message);
  for (const message of [...broker.heard]) broker.deliver(message);
  await guest.say("second");
  await pass(3000);
  assert.deepEqual(
    [moves(), guest.got, guest.drops],
    [["first", "second"], ["first", "second"], 0],
  );
});

test("a whole evening that is replayed to a reloaded host, or to a new guest, does nothing", async () => {
  const [host, guest] = [await openHost(), await arrive()];
  await guest.say("move");
  const evening = [...broker.heard];
  guest.close();
  host.close();
  const late = await arrive();
  const inbox = [...broker.sockets][0].topics.at(-1);
  for (const { payload } of evening) broker.deliver({ topic: inbox, payload });
  await settle();
  assert.equal(late.hasHost, false);
  late.close();

  await openHost();
  told = [];
  for (const message of evening) {
    broker.deliver(message);
    await settle();
  }
  assert.deepEqual(told, []);
});

test("someone who has the code cannot pose as the host, with a key of their own or the host's name", async () => {
  const own = (await secrets.newTable(() => true)).pair;
  await openHost({ keys: own });
  await openHost({ keys: { ...own, open: pair.open } });
  const guest = await arrive();
  await pass(2000);
  assert.ok(ofKind(KIND.welcome).length >= 2);
  assert.deepEqual([guest.hasHost, told], [false, []]);
  await openHost();
  await pass(2000);
  assert.equal(guest.hasHost, true);
});

test("one guest can neither read another's messages nor end their channel", async () => {
  await openHost();
  const [bo, cy] = [await arrive(), await arrive()];
  const cysInbox = [...broker.sockets].at(-1).topics.at(-1);
  broker.carry = ({ topic, payload }) => {
    broker.deliver({ topic, payload });
    if (topic.includes("/guests/")) broker.deliver({ topic: cysInbox, payload });
  };
  await bo.say("my secret bet");
  assert.deepEqual([bo.got, cy.got], [["my secret bet"], []]);
  for (const { payload } of ofKind(KIND.piece)) {
    await assert.rejects(secrets.unsealed(shared, payload.subarray(17)));
  }
  // All that the code opens are the greetings, which hold public keys and names.
  const greetings = [...ofKind(KIND.hello), ...ofKind(KIND.welcome)];
  for (const { payload } of greetings) {
    for (const word of await secrets.unsealed(shared, payload.subarray(1))) {
      const gone = joined([[KIND.gone], Buffer.from(word, "hex")]);
      for (const side of ["host", "guests"]) {
        broker.deliver({ topic: `${shared.topic}/${side}`, payload: gone });
      }
    }
  }
  await settle();
  assert.equal(bo.drops + cy.drops, 0);
});

test("through a relay that drops, doubles, delays and replays, each message comes in order and once", async () => {
  await openHost();
  broker.carry = (message) => {
    const old = broker.heard[Math.floor(random() * broker.heard.length)];
    for (const each of [message, message, old]) {
      if (random() < 0.75) setTimeout(() => broker.deliver(each), random() * 600);
    }
  };
  const guest = await arrive();
  for (let n = 0; n < 600; n++) {
    await guest.say(String(n));
    await pass(100);
  }
  for (const seen of [moves(), guest.got]) {
    assert.deepEqual(
      seen,
      [...new Set(seen)].sort((a, b) => a - b),
    );
    assert.ok(seen.length > 20);
  }
  assert.ok(guest.drops > 1);
  broker.carry = (message) => broker.deliver(message);
  await pass(12000);
  await guest.say("last");
  assert.equal(guest.got.at(-1), "last");
});

test("guests hear at once that the host has gone, and are back within two seconds of it", async () => {
  const [host, guest] = [await openHost(), await arrive()];
  host.close();
  await settle();
  assert.deepEqual([guest.hasHost, guest.lacksRelay], [false, false]);
  await pass(30000);
  await openHost();
  await pass(2000);
  await guest.say("back");
  assert.deepEqual(guest.got, ["back"]);
});

test("the engine hears that a guest has gone, with a word from the relay or without", async () => {
  await openHost();
  const closed = () => told.filter(([type]) => type === "close").length;
  const [bo, cy] = [await arrive(), await arrive()];
  bo.close();
  await settle();
  assert.equal(closed(), 1);
  [...broker.sockets].at(-1).isCut = true;
  cy.close();
  await pass(17000);
  assert.equal(closed(), 2);
});

test("a quiet table stays connected, and a line that died in silence is replaced", async () => {
  await openHost();
  const guest = await arrive();
  await pass(60000);
  assert.equal(guest.drops, 0);
  for (const socket of broker.sockets) socket.isCut = true;
  await pass(13000);
  await guest.say("again");
  assert.deepEqual(guest.got, ["again"]);
});

test("a second tab takes over from one that the browser has put to sleep", async () => {
  await openHost();
  const guest = await arrive();
  await openHost();
  const [sleeping] = broker.sockets;
  Object.assign(sleeping, { send() {}, topics: [], close() {} });
  // Its own end goes on hearing from the relay, so that it does not connect anew.
  const pulse = setInterval(() => sleeping.tell({ cmd: "pingresp" }), 1000);
  await pass(12000);
  clearInterval(pulse);
  await guest.say("on");
  assert.deepEqual([guest.got, moves()], [["on"], ["on"]]);
});

test("the second relay serves at once when the first is down, and the first when that is", async () => {
  const second = new Broker(RELAYS[1]);
  broker.stop();
  await openHost({ relays: RELAYS });
  const guest = await arrive({ relays: RELAYS });
  await guest.say("by the second");
  second.stop();
  assert.deepEqual([guest.lacksRelay, news.at(-1)], [true, "no relay"]);
  broker.isDown = false;
  await pass(3000);
  await guest.say("by the first");
  assert.deepEqual([guest.got, news.at(-1)], [["by the second", "by the first"], "relay"]);
});

test("a request fails when no host answers, and a guest who asks for nothing leaves the relay", async () => {
  const guest = new Guest(code, { relays: [broker.url], version: "1", onChange() {} });
  const asking = assert.rejects(guest.caller.request("GET", "api/", "", bytesOf("")));
  await pass(6000);
  await asking;
  await pass(11000);
  assert.equal(broker.sockets.size, 0);
});

test("both ends hear of another version, and play on", async () => {
  await openHost();
  const guest = await arrive({ version: "2" });
  await guest.say("move");
  assert.deepEqual(news.sort(), ["relay", "the guest's version", "the host's version"]);
  assert.deepEqual(guest.got, ["move"]);
});

test("a relay's user and password come from its address", async () => {
  await openHost({ relays: ["wss://ada:s%C3%B8t@one.test/"] });
  const [{ login }] = broker.sockets;
  assert.deepEqual([login.username, textOf(login.password)], ["ada", "søt"]);
});

const MISDEEDS = {
  "a huge message": (guest) => guest.say("x".repeat(2 * LIMITS.messageBytes)),
  "an address that is no text": (guest) => guest.ask("", { toString: 1 }),
  "half a character in an address": (guest) => guest.ask("", "api/\ud800"),
  "many sockets": ({ caller }) => [7, 8, 9, 10].map((n) => caller.tell(["connect", n, code])),
  "endless messages": (guest) => {
    for (let n = 0; n < 450; n++) guest.caller.tell(["receive", guest.socket, "x"]);
  },
};

for (const [what, commit] of Object.entries(MISDEEDS)) {
  test(`${what}: that guest's channel ends, and no other`, async () => {
    await openHost();
    const [bo, cy] = [await arrive(), await arrive()];
    await commit(bo);
    await settle();
    assert.ok(told.length < LIMITS.fromOneGuest.atOnce + 10);
    await cy.say("mine");
    assert.deepEqual([bo.drops, cy.drops, cy.got], [1, 0, ["mine"]]);
  });
}

test("a file that is too large is refused before it is sent", async () => {
  await openHost();
  const guest = await arrive();
  assert.deepEqual([(await guest.ask("x".repeat(200000))).status, guest.drops], [413, 0]);
});

test("endless hellos are answered only so often, and those at the table play on", async () => {
  await openHost();
  const guest = await arrive();
  const { open } = await secrets.newPair();
  for (let n = 0; n < LIMITS.hellos.atOnce + 20; n++) {
    const hello = await secrets.sealed(shared, [open, String(n).padStart(32, "0"), "1"]);
    broker.deliver({ topic: `${shared.topic}/host`, payload: joined([[KIND.hello], hello]) });
    broker.deliver({ topic: `${shared.topic}/host`, payload: randomBytes(n) });
  }
  await guest.say("on");
  assert.deepEqual([ofKind(KIND.welcome).length, guest.got], [LIMITS.hellos.atOnce, ["on"]]);
  await pass(1000);
  assert.equal((await arrive()).hasHost, true);
});
