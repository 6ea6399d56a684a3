// What a challenge link holds after `#/illusion/challenge/`. docs/records.md has the format, which
// every later release must read.
import * as v from "valibot";
import { recall, remember } from "../../../shell/preferences.js";
import { FRIEND } from "../kept/friends.js";
import { PLACEMENTS } from "../kept/tries.js";

/** @typedef {Omit<import("../kept/friends.js").Friend, "opened">} Challenge */

const VERSION = 1;
export const LONGEST_NAME = 40;
/** No text is this in base 64. A chat could end the link at two dots in a row. */
const NO_NAME = "0";
/** The largest prime with four digits in base 36. */
const MODULUS = 1_679_609;
/** Control characters, and those that would turn the text around a name back to front. */
const NOT_IN_A_NAME = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** A chat may take the sentence's last signs into the link. */
const LINK = /^(\d+\.([\d-]+)\.([a-z\d]+)\.(\w+)\.([\w-]{1,220}))\.([a-z\d]{4})\W*$/;

const fourDigits = (/** @type {number} */ n) => n.toString(36).padStart(4, "0");

/** It finds slips, and keeps nobody from cheating. @param {string} text */
function check(text) {
  return fourDigits([...text].reduce((sum, sign) => (sum * 131 + sign.charCodeAt(0)) % MODULUS, 0));
}

/** Drawn once for each device. */
export function ownTag() {
  const [drawn] = crypto.getRandomValues(new Uint32Array(1));
  const tag = recall("illusion.tag", "") || fourDigits(drawn % MODULUS);
  remember("illusion.tag", tag);
  return tag;
}

/** @param {Challenge} challenge */
export function writeLink({ row, tag, name, gaps, aided }) {
  // The first card has two gaps, and each after it one more.
  const answers = gaps.reduceRight((rest, gap, n) => rest * (n + 2) + gap, 0) * 2 + Number(aided);
  const bytes = new TextEncoder().encode(name.replace(NOT_IN_A_NAME, ""));
  const base64 = btoa(String.fromCharCode(...bytes));
  const inLink = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const text = [VERSION, row, answers.toString(36), tag, inLink || NO_NAME].join(".");
  return `${text}.${check(text)}`;
}

/** @param {string} code @returns {Challenge | "newer" | "broken"} */
export function readLink(code) {
  const [, text, row, answers, tag, inLink, sum] = LINK.exec(code) ?? [];
  if (!text || check(text) !== sum) return "broken";
  if (Number.parseInt(text, 10) > VERSION) return "newer";
  if (inLink !== NO_NAME && inLink.length % 4 === 1) return "broken";
  const bytes = inLink === NO_NAME ? "" : atob(inLink.replaceAll("-", "+").replaceAll("_", "/"));
  const name = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  const packed = Number.parseInt(answers, 36);
  let rest = Math.floor(packed / 2);
  const gaps = Array.from({ length: PLACEMENTS }, (_, n) => {
    const gap = rest % (n + 2);
    rest = Math.floor(rest / (n + 2));
    return gap;
  });
  const found = {
    row: row.includes("-") ? row : Number(row),
    tag,
    name: name.replace(NOT_IN_A_NAME, ""),
    gaps,
    aided: packed % 2 === 1,
  };
  return !rest && v.is(FRIEND, { ...found, opened: 0 }) ? found : "broken";
}

/** Who can open a link to this host. @param {string} hostname as `URL` gives it */
export function reachOf(hostname) {
  if (/^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname)) return "computer";
  const isPrivate =
    /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/.test(
      hostname,
    ) ||
    /^\[f[cde]..:/.test(hostname) ||
    /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/.test(hostname);
  return isPrivate ? "network" : "everywhere";
}
