// Relays in memory, behind the global WebSocket, on a clock that the test moves.
import { mock } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import mqtt from "mqtt-packet";

/** Mosquitto sends a long packet in parts of this length. */
const PART = 4096;
const STEP_MS = 100;
const brokers = new Map();
let computing = Promise.resolve();

for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(crypto.subtle))) {
  if (name === "constructor") continue;
  const real = crypto.subtle[name].bind(crypto.subtle);
  // One at a time, so that things happen in the same order on every run.
  crypto.subtle[name] = (...given) => {
    const result = computing.then(() => real(...given));
    computing = result.catch(() => {});
    return result;
  };
}

let dice = 1;
export const random = () => {
  dice = (dice * 48271) % 2147483647;
  return dice / 2147483647;
};
Math.random = random;
mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });

/** Until all is done that needs no time. */
export async function settle() {
  for (let awaited; awaited !== computing; ) {
    awaited = computing;
    await awaited;
    await settled();
  }
}

export async function pass(ms) {
  await settle();
  for (let left = ms; left > 0; left -= STEP_MS) {
    mock.timers.tick(STEP_MS);
    await settle();
  }
}

export class Broker {
  sockets = new Set();
  /** Each `{topic, payload}` that has been published. */
  heard = [];
  isDown = false;
  /** What becomes of a message. */
  carry = (message) => this.deliver(message);

  constructor(url) {
    this.url = url;
    brokers.set(url, this);
    dice = 1;
  }

  deliver({ topic, payload }) {
    for (const socket of this.sockets) {
      if (socket.topics.includes(topic))
        socket.tell({ cmd: "publish", topic, payload: Buffer.from(payload) });
    }
  }

  publish({ topic, payload }) {
    this.heard.push({ topic, payload: new Uint8Array(payload) });
    this.carry(this.heard.at(-1));
  }

  stop() {
    this.isDown = true;
    for (const socket of this.sockets) socket.onclose?.();
    this.sockets.clear();
  }
}

globalThis.WebSocket = class {
  static OPEN = 1;
  readyState = 0;
  topics = [];
  /** Nothing gets through, and neither end is told. */
  isCut = false;
  parser = mqtt.parser().on("packet", (packet) => this.hear(packet));

  constructor(url) {
    this.broker = brokers.get(url);
    queueMicrotask(() => {
      if (this.broker.isDown) return this.onclose?.();
      this.readyState = 1;
      this.broker.sockets.add(this);
      this.onopen?.();
    });
  }

  send(bytes) {
    if (!this.isCut) this.parser.parse(Buffer.from(bytes));
  }

  hear(packet) {
    if (packet.cmd === "publish") this.broker.publish(packet);
    else if (packet.cmd === "pingreq") this.tell({ cmd: "pingresp" });
    else if (packet.cmd === "connect") {
      this.login = packet;
      this.tell({ cmd: "connack", returnCode: 0 });
    } else {
      this.topics = packet.subscriptions.map(({ topic }) => topic);
      this.tell({ cmd: "suback", messageId: packet.messageId, granted: this.topics.map(() => 0) });
    }
  }

  tell(packet) {
    const bytes = new Uint8Array(mqtt.generate(packet));
    for (let at = 0; at < bytes.length && !this.isCut; at += PART) {
      const data = bytes.slice(at, at + PART).buffer;
      queueMicrotask(() => this.onmessage?.({ data }));
    }
  }

  close() {
    this.readyState = 3;
    const isKnown = this.broker.sockets.delete(this) && this.login;
    if (isKnown && !this.isCut) this.broker.publish(this.login.will);
  }
};
