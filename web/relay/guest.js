// A guest's end: it finds the host at any of the relays, and carries the page's calls there.
import { bytesOf } from "./bytes.js";
import { Caller } from "./caller.js";
import { Channel, channelOf } from "./channel.js";
import { areAllDown, KIND, Relay } from "./relay.js";
import { channelKeys, codeOf, nameOf, newPair, sealed, sharedBy, unsealed } from "./secrets.js";
import { TICK_MS } from "./silence.js";
import { ViewUnpacker } from "./views.js";

/**
 * @import {Bytes} from "./bytes.js"
 * @import {ChannelKeys, Shared} from "./secrets.js"
 * @import {Call, Reply} from "../workers/messages.js"
 * @typedef {{relay: Relay, channel: Channel, id: string, hostName: string}} Way
 */

const HELLO_MS = 1000;
const QUIET_MS = 6000;
/** Calls fail when no host has answered for this long, so that the page can say so. */
const WAITING_MS = 5000;
const IDLE_MS = 10000;
const MOST_BYTES = 64 << 20;
/** More than any route takes, and well within what a host takes. */
const LARGEST_BODY = 160_000;
const MOST_WELCOMES = 8;
const TOO_LARGE = '{"error":{"code":"too-large"}}';

/** A byte order mark belongs to the file. */
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Guest {
  caller = new Caller((call) => this.#tell(call));
  isClosed = false;
  /** @type {Way | undefined} */
  #way;
  /** @type {Relay[]} */
  #relays = [];
  /** @type {Call[]} */
  #waiting = [];
  /** By socket. @type {Map<unknown, ViewUnpacker>} */
  #views = new Map();
  #pair = newPair();
  /** Once it has been checked against the code. */
  #hostKey = "";
  #welcomes = 0;
  #ms = { sinceHello: 0, waiting: 0, idle: 0 };
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #shared;
  #site;

  /**
   * @param {string} code
   * @param {{relays: string[], version: string, onChange: () => void, onOtherVersion: () => void}} site
   */
  constructor(code, site) {
    this.code = code;
    this.#site = site;
    this.#shared = sharedBy(code);
    this.#shared.then((shared) => this.#connect(shared));
  }

  get hasHost() {
    return !!this.#way;
  }

  get lacksRelay() {
    return this.#relays.length > 0 && areAllDown(this.#relays);
  }

  wake() {
    for (const relay of this.#relays) relay.wake();
    this.#way?.channel.silence.check();
  }

  close() {
    this.isClosed = true;
    clearInterval(this.#ticker);
    for (const relay of this.#relays) relay.close();
    this.#way?.channel.close();
    this.#breakOff();
  }

  /** @param {Shared} shared */
  #connect({ topic }) {
    if (this.isClosed) return;
    /** @type {import("./relay.js").Owner} */
    const owner = {
      topics: (name) => [`${topic}/guests`, `${topic}/guests/${name}`],
      otherSide: `${topic}/host`,
      onOpen: (relay) => this.#sayHello(relay),
      onChange: (relay) => {
        if (relay.state === "down" && relay === this.#way?.relay) this.#way.channel.close();
        this.#site.onChange();
      },
      onMessage: (relay, kind, payload) => this.#take(relay, kind, payload).catch(() => {}),
    };
    this.#relays = this.#site.relays.map((url) => new Relay(url, owner));
  }

  /** @param {Relay} relay */
  async #sayHello(relay) {
    if (this.#way || !relay.name) return;
    this.#ms.sinceHello = 0;
    const [shared, { open }] = await Promise.all([this.#shared, this.#pair]);
    const hello = await sealed(shared, [open, relay.name, this.#site.version]);
    relay.publish(`${shared.topic}/host`, KIND.hello, hello);
  }

  /** Anyone can publish anything here. @param {Relay} relay @param {number} kind @param {Bytes} payload */
  async #take(relay, kind, payload) {
    const way = this.#way;
    if (kind === KIND.piece && channelOf(payload) === way?.id) await way.channel.take(payload);
    else if (kind === KIND.gone && (await nameOf(payload)) === way?.hostName) way.channel.close();
    else if (kind === KIND.welcome && !way && this.#welcomes < MOST_WELCOMES) {
      this.#welcomes++;
      await this.#takeWelcome(relay, payload).finally(() => this.#welcomes--);
    }
  }

  /** @param {Relay} relay @param {Bytes} payload */
  async #takeWelcome(relay, payload) {
    const [asked, name] = [this.#pair, relay.name];
    const [shared, pair] = await Promise.all([this.#shared, asked]);
    const [id, ...welcome] = await unsealed(shared, payload);
    const [hostKey, freshKey, hostName, version] = welcome;
    const hello = [pair.open, name, this.#site.version];
    const keys = await channelKeys(
      [
        [pair, hostKey],
        [pair, freshKey],
      ],
      [hello, welcome],
    );
    if (keys.id !== id) return;
    if (hostKey !== this.#hostKey && (await codeOf(hostKey)) !== this.code) return;
    this.#hostKey = hostKey;
    if (asked !== this.#pair || name !== relay.name) return;
    // No key is used for a second channel, so no old welcome fits a later hello.
    this.#pair = newPair();
    this.#open(relay, keys, `${shared.topic}/host`, hostName);
    if (version !== this.#site.version) this.#site.onOtherVersion();
  }

  /** @param {Relay} relay @param {ChannelKeys} keys @param {string} topic @param {string} hostName */
  #open(relay, { id, toHost, toGuest }, topic, hostName) {
    const channel = new Channel({
      id,
      sending: toHost,
      receiving: toGuest,
      quietMs: QUIET_MS,
      mostBytes: MOST_BYTES,
      publish: (piece) => relay.publish(topic, KIND.piece, piece),
      onMessage: (head, body) => this.#hear(head, decoder.decode(body)),
      onEnd: () => {
        this.#way = undefined;
        this.#breakOff();
        this.#site.onChange();
        for (const each of this.#relays) this.#sayHello(each);
      },
    });
    this.#way = { relay, channel, id, hostName };
    channel.silence.check();
    for (const call of this.#waiting.splice(0)) this.#tell(call);
    this.#site.onChange();
  }

  /** @param {unknown[]} head @param {string} text */
  #hear([type, number, ...rest], text) {
    if (type !== "answer" && type !== "message" && type !== "closed") return;
    const [status, mediaType] = rest;
    const body = this.#views.get(number)?.unpack(rest[0], text) ?? text;
    if (type === "closed") this.#views.delete(number);
    const reply = /** @type {Reply} */ ({ type, number, status, mediaType, body });
    // A fault in the page is not the channel's.
    queueMicrotask(() => this.caller.hear(reply));
  }

  /** @param {Call} call */
  #tell(call) {
    const [type, number] = call;
    const channel = this.#way?.channel;
    if (type === "request" && call[5].length > LARGEST_BODY) {
      this.caller.hear({ type: "answer", number, status: 413, mediaType: "", body: TOO_LARGE });
    } else if (type === "close") {
      this.#waiting = this.#waiting.filter((earlier) => earlier[1] !== number);
      this.#views.delete(number);
      channel?.send(call);
      this.caller.hear({ type: "closed", number });
    } else if (!channel) this.#waiting.push(call);
    else if (type === "request") channel.send(call.slice(0, -1), call[5]);
    else if (type === "receive") channel.send([type, number], bytesOf(call[2]));
    else {
      this.#views.set(number, new ViewUnpacker());
      channel.send([type, number]);
      // The page opens a new socket when the last one has gone quiet.
      channel.silence.check();
    }
  }

  #breakOff() {
    this.#waiting = [];
    this.#ms.waiting = 0;
    this.#views.clear();
    this.caller.breakOff();
  }

  #tick() {
    const ms = this.#ms;
    ms.idle = this.caller.isIdle ? ms.idle + TICK_MS : 0;
    ms.waiting = this.#waiting.length ? ms.waiting + TICK_MS : 0;
    ms.sinceHello += TICK_MS;
    if (ms.idle > IDLE_MS) return this.close();
    if (this.#way) return this.#way.channel.tick();
    if (ms.waiting > WAITING_MS) this.#breakOff();
    if (ms.sinceHello > HELLO_MS) for (const relay of this.#relays) this.#sayHello(relay);
  }
}
