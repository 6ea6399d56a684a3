// A table's code, and the keys that follow from it. docs/relay.md has the scheme.
import { bytesOf, fromHex, hex, joined, randomBytes, textOf } from "./bytes.js";

/**
 * @import {Bytes} from "./bytes.js"
 * @typedef {{secret: CryptoKey, open: string}} KeyPair `open` is the public key, in hex.
 * @typedef {{secret: JsonWebKey, open: string}} StoredPair
 * @typedef {{id: string, toHost: CryptoKey, toGuest: CryptoKey}} ChannelKeys
 * @typedef {{topic: string, key: CryptoKey}} Shared What all who have the code know.
 */

/** Those of `table/codes.py`. */
const LETTERS = "BCDFGHJKLMPRSTVXZ";
const CODE = new RegExp(`^[${LETTERS}]{12}$`);
const ROUNDS = 100_000;
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const NONCE_BYTES = 12;

/** @param {string} code */
export const isRelayCode = (code) => CODE.test(code);

/** @param {Bytes} bytes */
const aesKey = (bytes) =>
  crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);

/** @param {Bytes} input @param {Pbkdf2Params | HkdfParams} how @param {number} length */
async function derived(input, how, length) {
  const key = await crypto.subtle.importKey("raw", input, how.name, false, ["deriveBits"]);
  return new Uint8Array(await crypto.subtle.deriveBits(how, key, 8 * length));
}

/** @param {Bytes} input @param {string} purpose */
function stretched(input, purpose) {
  const salt = bytesOf(`spillebord 1 ${purpose}`);
  return derived(input, { name: "PBKDF2", hash: "SHA-256", iterations: ROUNDS, salt }, 32);
}

/** Each letter is one of the 16 that differ from the one before. @param {string} open a host's public key */
export async function codeOf(open) {
  let at = 0;
  const letters = Array.from((await stretched(fromHex(open), "code")).slice(0, 12), (byte) => {
    at = (at + 1 + (byte % 16)) % LETTERS.length;
    return LETTERS[at];
  });
  return letters.join("");
}

/** @param {string} code @returns {Promise<Shared>} */
export async function sharedBy(code) {
  const bytes = await stretched(bytesOf(code), "table");
  return { topic: `spillebord/${hex(bytes.slice(0, 16))}`, key: await aesKey(bytes.slice(16)) };
}

/** @returns {Promise<KeyPair>} */
export async function newPair() {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  const open = hex(new Uint8Array(await crypto.subtle.exportKey("raw", publicKey)));
  return { secret: privateKey, open };
}

/** @param {(code: string) => boolean} isFit @returns {Promise<{code: string, pair: StoredPair}>} */
export async function newTable(isFit) {
  for (;;) {
    const { secret, open } = await newPair();
    const code = await codeOf(open);
    if (!isFit(code)) continue;
    return { code, pair: { secret: await crypto.subtle.exportKey("jwk", secret), open } };
  }
}

/** @param {StoredPair} stored @returns {Promise<KeyPair>} */
export async function restoredPair({ secret, open }) {
  return {
    secret: await crypto.subtle.importKey("jwk", secret, CURVE, false, ["deriveBits"]),
    open,
  };
}

/** @param {[own: KeyPair, theirs: string]} sides */
async function agreed([{ secret }, theirs]) {
  const open = await crypto.subtle.importKey("raw", fromHex(theirs), CURVE, false, []);
  return new Uint8Array(
    await crypto.subtle.deriveBits({ name: "ECDH", public: open }, secret, 256),
  );
}

/**
 * Both ends get the same id only if both hold their secret keys, and have heard the same.
 * @param {[own: KeyPair, theirs: string][]} exchanges @param {unknown} said all of the greeting
 * @returns {Promise<ChannelKeys>}
 */
export async function channelKeys(exchanges, said) {
  const [salt, info] = [bytesOf(JSON.stringify(said)), bytesOf("spillebord 1 channel")];
  const secrets = joined(await Promise.all(exchanges.map(agreed)));
  const bytes = await derived(secrets, { name: "HKDF", hash: "SHA-256", salt, info }, 48);
  const [toHost, toGuest] = await Promise.all([bytes.slice(16, 32), bytes.slice(32)].map(aesKey));
  return { id: hex(bytes.slice(0, 16)), toHost, toGuest };
}

/** @param {CryptoKey} key @param {Bytes} iv never used twice with this key @param {Bytes} plain */
export async function encrypted(key, iv, plain) {
  return new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, plain));
}

/** Rejects what was not made with this key and nonce. @param {CryptoKey} key @param {Bytes} iv @param {Bytes} bytes */
export async function decrypted(key, iv, bytes) {
  return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, bytes));
}

/** @param {Shared} shared @param {string[]} words */
export async function sealed({ key }, words) {
  const nonce = randomBytes(NONCE_BYTES);
  return joined([nonce, await encrypted(key, nonce, bytesOf(JSON.stringify(words)))]);
}

/** @param {Shared} shared @param {Bytes} bytes @returns {Promise<string[]>} */
export async function unsealed({ key }, bytes) {
  const plain = await decrypted(key, bytes.slice(0, NONCE_BYTES), bytes.slice(NONCE_BYTES));
  return JSON.parse(textOf(plain)).map(String);
}

/** A name that all may know, for a token that only its owner does. @param {Bytes} token */
export async function nameOf(token) {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", token), 0, 16));
}
