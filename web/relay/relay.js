// A connection to one relay, in MQTT 3.1.1 over a WebSocket. It opens itself again.
import mqttCodec from "u8-mqtt-packet/esm/codec_bind.js";
import mqttClient from "u8-mqtt-packet/esm/codec_v4_client.js";
import { hex, joined, randomBytes } from "./bytes.js";
import { nameOf } from "./secrets.js";
import { Silence, TICK_MS } from "./silence.js";

/**
 * @import {Bytes} from "./bytes.js"
 * @typedef {object} Owner
 * @property {(name: string) => string[]} topics What a connection with this name listens to.
 * @property {string} otherSide The topic on which the relay tells that the connection has gone.
 * @property {(relay: Relay) => void} [onOpen] What is published from now on will go out.
 * @property {(relay: Relay) => void} onChange
 * @property {(relay: Relay, kind: number, payload: Bytes) => void} onMessage
 */

/** A message's first byte. */
export const KIND = { hello: 1, welcome: 2, piece: 3, gone: 4 };

const mqtt = mqttCodec(4, mqttClient, {});
/** A hidden tab's timers may run only once a minute. */
const KEEP_ALIVE_SECONDS = 120;
const QUIET_MS = 5000;
const OPENING_MS = 10000;
const WAKING_MS = 1500;
const RETRY_MS = [100, 500, 1000, 2000, 3000];
const LARGEST_PACKET = 1 << 20;
/** A relay that takes no more than this is as good as gone. */
const MOST_UNSENT = 16 << 20;
const SUBSCRIBED = 0;

/**
 * The length of the packet that these bytes begin with. The codec's own framing stalls on a short
 * packet after one that came in two parts, which is how Mosquitto sends long ones.
 * @param {Bytes} bytes
 */
function packetLength(bytes) {
  let length = 0;
  for (let at = 1; at < bytes.length; at++) {
    length += (bytes[at] % 128) * 128 ** (at - 1);
    if (length > LARGEST_PACKET || at > 4) throw new RangeError("The packet is too long.");
    if (bytes[at] < 128) return at + 1 + length;
  }
  return Infinity;
}

export class Relay {
  /** `down` lasts through the next tries. @type {"opening" | "up" | "down"} */
  state = "opening";
  /** Of the present connection; empty while nothing can be published. */
  name = "";
  /** @type {WebSocket | undefined} */
  #socket;
  #unread = new Uint8Array();
  #failures = 0;
  #retry = 0;
  #isClosed = false;
  #tickedAt = Date.now();
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #silence = new Silence(
    QUIET_MS,
    () => this.name && this.#send("pingreq"),
    () => this.#drop(),
  );
  #url;
  #owner;

  /** @param {string} url with the relay's user and password, if it wants them @param {Owner} owner */
  constructor(url, owner) {
    this.#url = new URL(url);
    this.#owner = owner;
    this.#connect();
  }

  /** It is dropped if there is no connection. @param {string} topic @param {number} kind @param {Bytes} payload */
  publish(topic, kind, payload) {
    if (this.name) this.#send("publish", { topic, payload: joined([[kind], payload]) });
  }

  /** The device has slept, or has a new network. */
  wake() {
    if (this.name) this.#silence.check(WAKING_MS);
    else if (!this.#socket && !this.#isClosed) this.#connect();
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#ticker);
    this.#abandon();
  }

  #connect() {
    this.#abandon();
    const { protocol, host, pathname, search } = this.#url;
    try {
      this.#socket = new WebSocket(`${protocol}//${host}${pathname}${search}`, "mqtt");
    } catch {
      // As for `ws:` on a page that came over HTTPS.
      return queueMicrotask(() => this.#drop());
    }
    const socket = this.#socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#greet(socket);
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => this.#read(new Uint8Array(data));
    this.#silence.check(OPENING_MS);
  }

  /** MQTT lets a client go on without waiting for answers, which saves two round trips. @param {WebSocket} socket */
  async #greet(socket) {
    // The relay publishes the token when the connection ends. Nobody else can, knowing only its name.
    const token = randomBytes(16);
    const name = await nameOf(token);
    if (socket !== this.#socket) return;
    this.#send("connect", {
      client_id: hex(randomBytes(11)),
      flags: { clean_start: true },
      keep_alive: KEEP_ALIVE_SECONDS,
      username: decodeURIComponent(this.#url.username),
      password: decodeURIComponent(this.#url.password),
      will: { topic: this.#owner.otherSide, payload: joined([[KIND.gone], token]) },
    });
    this.#send("subscribe", { pkt_id: 1, topics: this.#owner.topics(name) });
    this.name = name;
    this.#owner.onOpen?.(this);
  }

  /** @param {string} type @param {object} [packet] */
  #send(type, packet) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (this.#socket.bufferedAmount > MOST_UNSENT) this.#drop();
    else this.#socket.send(mqtt.encode_pkt(type, packet));
  }

  /** @param {Bytes} bytes */
  #read(bytes) {
    this.#silence.heard();
    this.#unread = this.#unread.length ? joined([this.#unread, bytes]) : bytes;
    for (let packet = this.#nextPacket(); packet; packet = this.#nextPacket()) {
      const { type, payload, answers } = packet;
      if (type === "publish" && payload?.length) {
        this.#owner.onMessage(this, payload[0], payload.subarray(1));
      } else if (type === "suback") {
        if (answers.some((answer) => +answer !== SUBSCRIBED)) return this.#drop();
        this.#failures = 0;
        this.state = "up";
        this.#owner.onChange(this);
      }
    }
  }

  #nextPacket() {
    try {
      const length = packetLength(this.#unread);
      if (length > this.#unread.length) return null;
      const packet = mqtt.decode_pkt(this.#unread.subarray(0, length));
      this.#unread = this.#unread.subarray(length);
      if (packet) return packet;
    } catch {
      // What is not MQTT ends the connection, as below.
    }
    this.#drop();
    return null;
  }

  #tick() {
    const hasSlept = Date.now() - this.#tickedAt > 2 * QUIET_MS;
    this.#tickedAt = Date.now();
    if (hasSlept) this.wake();
    else if (this.#socket) this.#silence.tick();
  }

  #abandon() {
    clearTimeout(this.#retry);
    this.#silence.heard();
    this.name = "";
    this.#unread = new Uint8Array();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }

  #drop() {
    if (this.#isClosed) return;
    this.#abandon();
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => this.#connect(), delay * (0.5 + Math.random()));
    this.state = "down";
    this.#owner.onChange(this);
  }
}

/** @param {Relay[]} relays */
export const areAllDown = (relays) => relays.every(({ state }) => state === "down");
