// What one guest and the host say to each other. Like a socket, it gives each message once and in
// order, or else it ends; the page's outbox then sends again what has no answer.
import { bytesOf, fromHex, hex, joined, textOf } from "./bytes.js";
import { decrypted, encrypted } from "./secrets.js";
import { Silence, TICK_MS } from "./silence.js";

/**
 * @import {Bytes} from "./bytes.js"
 * @typedef {object} End
 * @property {string} id
 * @property {CryptoKey} sending
 * @property {CryptoKey} receiving
 * @property {number} quietMs After this much silence, it asks whether the other end is there.
 * @property {number} mostBytes Of a message that comes, together with pieces that come too early.
 * @property {(piece: Bytes) => void} publish
 * @property {(head: unknown[], body: Bytes) => void} onMessage If it throws, the channel ends.
 * @property {() => void} onEnd
 * @property {() => boolean} [mayTake] Asked for each genuine piece. False ends the channel.
 */

const ID_BYTES = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** Any relay takes this much. A shorter piece ends its message. */
const PIECE_BYTES = 32768;
/** Every move is shorter, so that no length tells one from another. */
const PADDED_TO = 512;
const MOST_AHEAD = 4096;
const GAP_MS = 1000;
const NEWLINE = 10;

/** Of the channel that a piece claims to belong to. @param {Bytes} piece */
export const channelOf = (piece) => hex(piece.subarray(0, ID_BYTES));

/** @param {unknown[]} head @param {Bytes} body */
function padded(head, body) {
  const first = bytesOf(`${JSON.stringify([body.length, ...head])}\n`);
  const length = first.length + body.length;
  const whole = Math.ceil(length / PADDED_TO) * PADDED_TO;
  const padding = whole - length + (whole % PIECE_BYTES ? 0 : PADDED_TO);
  return joined([first, body, new Uint8Array(padding)]);
}

export class Channel {
  isOpen = true;
  #sent = 0;
  /** @type {Promise<unknown>} */
  #leaving = Promise.resolve();
  #next = 0;
  /** @type {Map<number, Bytes>} */
  #early = new Map();
  /** @type {Bytes[]} */
  #message = [];
  #heldBytes = 0;
  #gapMs = 0;
  #end;

  /** @param {End} end */
  constructor(end) {
    this.#end = end;
    this.silence = new Silence(
      end.quietMs,
      () => this.send(["ping"]),
      () => this.close(),
    );
  }

  /** @param {unknown[]} head @param {Bytes} [body] */
  send(head, body = new Uint8Array()) {
    if (!this.isOpen) return;
    const { id, sending, publish } = this.#end;
    const bytes = padded(head, body);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const nonce = new Uint8Array(NONCE_BYTES);
      new DataView(nonce.buffer).setUint32(0, this.#sent++);
      const piece = encrypted(sending, nonce, bytes.subarray(at, at + PIECE_BYTES));
      this.#leaving = this.#leaving.then(async () =>
        publish(joined([fromHex(id), nonce, await piece])),
      );
    }
  }

  /** What is forged, doubled or replayed changes nothing. @param {Bytes} piece */
  async take(piece) {
    const bytes = piece.subarray(ID_BYTES + NONCE_BYTES);
    if (!bytes.length || bytes.length > PIECE_BYTES + TAG_BYTES) return;
    const nonce = piece.slice(ID_BYTES, ID_BYTES + NONCE_BYTES);
    const number = new DataView(nonce.buffer).getUint32(0);
    if (!this.#awaits(number)) return;
    const plain = await decrypted(this.#end.receiving, nonce, bytes).catch(() => null);
    if (!plain || !this.#awaits(number)) return;
    this.#early.set(number, plain);
    this.#heldBytes += plain.length;
    if (this.#heldBytes > this.#end.mostBytes || this.#end.mayTake?.() === false) this.close();
    try {
      while (this.isOpen && this.#early.has(this.#next)) this.#readNext();
    } catch {
      this.close();
    }
  }

  tick() {
    this.#gapMs = this.#early.size ? this.#gapMs + TICK_MS : 0;
    if (this.#gapMs > GAP_MS) this.close();
    else this.silence.tick();
  }

  close() {
    if (!this.isOpen) return;
    if (this.#next || this.#sent) this.send(["end"]);
    this.isOpen = false;
    this.#end.onEnd();
  }

  /** @param {number} number */
  #awaits(number) {
    const isNew = number >= this.#next && !this.#early.has(number);
    return this.isOpen && isNew && number < this.#next + MOST_AHEAD;
  }

  #readNext() {
    const piece = /** @type {Bytes} */ (this.#early.get(this.#next));
    this.#early.delete(this.#next++);
    this.#gapMs = 0;
    this.silence.heard();
    this.#message.push(piece);
    if (piece.length === PIECE_BYTES) return;
    const bytes = joined(this.#message.splice(0));
    this.#heldBytes -= bytes.length;
    const bodyAt = bytes.indexOf(NEWLINE) + 1;
    const [length, ...head] = JSON.parse(textOf(bytes.subarray(0, bodyAt)));
    if (head[0] === "end") this.close();
    else if (head[0] === "ping") this.send(["pong"]);
    else this.#end.onMessage(head, bytes.slice(bodyAt, bodyAt + length));
  }
}
