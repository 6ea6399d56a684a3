// The host's end, for one table: it listens at every relay, and gives each guest a channel.
import { Allowance } from "./allowance.js";
import { Channel, channelOf } from "./channel.js";
import { GuestCalls } from "./guest-calls.js";
import { areAllDown, KIND, Relay } from "./relay.js";
import {
  channelKeys,
  nameOf,
  newPair,
  restoredPair,
  sealed,
  sharedBy,
  unsealed,
} from "./secrets.js";
import { TICK_MS } from "./silence.js";

/**
 * @import {Bytes} from "./bytes.js"
 * @typedef {object} Setting
 * @property {string[]} relays
 * @property {string} version
 * @property {import("./caller.js").Caller} engine
 * @property {(lacksRelay: boolean) => void} onChange
 * @property {() => void} onOtherVersion
 * @typedef {object} Greeted
 * @property {Relay} relay
 * @property {Channel} channel
 * @property {string} name Of the guest's connection.
 * @property {Bytes | null} welcome Until the guest has answered it.
 */

export const LIMITS = {
  channels: 250,
  messageBytes: 262_144,
  /** Of all kinds, genuine or not, that wait to be deciphered. */
  unread: 2000,
  hellos: { atOnce: 200, perSecond: 20 },
  fromOneGuest: { atOnce: 400, perSecond: 100 },
  fromAllGuests: { atOnce: 4000, perSecond: 1000 },
};
const QUIET_MS = 12000;
const LARGEST_HELLO = 1000;
const NAME = /^[\da-f]{32}$/;

export class Host {
  /** By their channels' ids. @type {Map<string, Greeted>} */
  #guests = new Map();
  /** The channel's id for each hello; empty while it is worked out. @type {Map<string, string>} */
  #hellos = new Map();
  #mayGreet = new Allowance(LIMITS.hellos);
  #mayTake = new Allowance(LIMITS.fromAllGuests);
  #unread = 0;
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #code;
  #shared;
  #pair;
  #setting;
  #relays;

  /** @param {string} code @param {import("./secrets.js").StoredPair} stored @param {Setting} setting */
  static async open(code, stored, setting) {
    const [shared, pair] = await Promise.all([sharedBy(code), restoredPair(stored)]);
    return new Host(code, shared, pair, setting);
  }

  /**
   * @param {string} code @param {import("./secrets.js").Shared} shared
   * @param {import("./secrets.js").KeyPair} pair @param {Setting} setting
   */
  constructor(code, shared, pair, setting) {
    this.#code = code;
    this.#shared = shared;
    this.#pair = pair;
    this.#setting = setting;
    /** @type {import("./relay.js").Owner} */
    const owner = {
      topics: () => [`${shared.topic}/host`],
      otherSide: `${shared.topic}/guests`,
      onChange: (relay) => {
        if (relay.state === "down") this.#dismiss((guest) => guest.relay === relay);
        setting.onChange(areAllDown(this.#relays));
      },
      onMessage: (relay, kind, payload) => {
        if (this.#unread >= LIMITS.unread) return;
        this.#unread++;
        this.#take(relay, kind, payload)
          .catch(() => {})
          .then(() => this.#unread--);
      },
    };
    /** @type {Relay[]} */
    this.#relays = setting.relays.map((url) => new Relay(url, owner));
  }

  wake() {
    for (const relay of this.#relays) relay.wake();
  }

  close() {
    clearInterval(this.#ticker);
    for (const relay of this.#relays) relay.close();
    this.#dismiss(() => true);
  }

  /** Anyone can publish anything here. @param {Relay} relay @param {number} kind @param {Bytes} payload */
  async #take(relay, kind, payload) {
    if (kind === KIND.piece) await this.#guests.get(channelOf(payload))?.channel.take(payload);
    else if (payload.length > LARGEST_HELLO) return;
    else if (kind === KIND.hello) await this.#greet(relay, await unsealed(this.#shared, payload));
    else if (kind === KIND.gone) {
      const name = await nameOf(payload);
      this.#dismiss((guest) => guest.name === name);
    }
  }

  /** A hello is said until it is answered, and gets the same answer. @param {Relay} relay @param {string[]} words */
  async #greet(relay, words) {
    const hello = JSON.stringify([words, relay.name]);
    if (!this.#hellos.has(hello)) {
      if (!NAME.test(words[1]) || !this.#mayGreet.spend()) return;
      this.#hellos.set(hello, "");
      await this.#admit(relay, words, hello).catch(() => this.#hellos.delete(hello));
    }
    const { name, welcome } = this.#guests.get(this.#hellos.get(hello) ?? "") ?? {};
    if (welcome) relay.publish(`${this.#shared.topic}/guests/${name}`, KIND.welcome, welcome);
  }

  /** @param {Relay} relay @param {string[]} words @param {string} hello */
  async #admit(relay, words, hello) {
    const [guestKey, name, version] = words;
    const fresh = await newPair();
    const said = [this.#pair.open, fresh.open, relay.name, this.#setting.version];
    const { id, toHost, toGuest } = await channelKeys(
      [
        [this.#pair, guestKey],
        [fresh, guestKey],
      ],
      [words, said],
    );
    const welcome = await sealed(this.#shared, [id, ...said]);
    this.#makeRoom();
    const allowance = new Allowance(LIMITS.fromOneGuest);
    const channel = new Channel({
      id,
      sending: toGuest,
      receiving: toHost,
      quietMs: QUIET_MS,
      mostBytes: LIMITS.messageBytes,
      publish: (piece) => relay.publish(`${this.#shared.topic}/guests/${name}`, KIND.piece, piece),
      mayTake: () => {
        if (guest.welcome && version !== this.#setting.version) this.#setting.onOtherVersion();
        guest.welcome = null;
        return allowance.spend() && this.#mayTake.spend();
      },
      onMessage: (head, body) => calls.take(head, body),
      onEnd: () => {
        this.#guests.delete(id);
        this.#hellos.delete(hello);
        calls.end();
      },
    });
    /** @type {GuestCalls} */
    const calls = new GuestCalls(this.#code, this.#setting.engine, channel);
    /** @type {Greeted} */
    const guest = { relay, channel, name, welcome };
    this.#guests.set(id, guest);
    this.#hellos.set(hello, id);
  }

  /** A hello that was replayed, or that another tab has answered first, never gets further. */
  #makeRoom() {
    if (this.#guests.size < LIMITS.channels) return;
    const unanswered = [...this.#guests.values()].find(({ welcome }) => welcome);
    if (!unanswered) throw new RangeError("The table has all the channels that it may.");
    unanswered.channel.close();
  }

  /** @param {(guest: Greeted) => boolean} isGone */
  #dismiss(isGone) {
    for (const guest of this.#guests.values()) if (isGone(guest)) guest.channel.close();
  }

  #tick() {
    for (const { channel } of this.#guests.values()) channel.tick();
  }
}
