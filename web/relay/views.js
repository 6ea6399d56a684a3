// A view of a class is 13 kB, and a move changes little of it. So a socket carries only the fields
// that differ from its last view, which spares the host's line.

const VIEW = '{"type":"view",';

export class ViewPacker {
  /** Each field of the last view, as text. @type {Map<string, string>} */
  #last = new Map();

  /** @param {string} message @returns {[same: string[] | null, rest: string]} null if it is no view */
  pack(message) {
    if (!message.startsWith(VIEW)) return [null, message];
    const fields = Object.entries(JSON.parse(message));
    const now = new Map(fields.map(([name, value]) => [name, JSON.stringify(value)]));
    const same = [...now.keys()].filter((name) => now.get(name) === this.#last.get(name));
    this.#last = now;
    const changed = fields.filter(([name]) => !same.includes(name));
    return [same, JSON.stringify(Object.fromEntries(changed))];
  }
}

export class ViewUnpacker {
  /** @type {Record<string, unknown>} */
  #last = {};

  /** @param {unknown} same @param {string} rest */
  unpack(same, rest) {
    if (!Array.isArray(same)) return rest;
    const kept = Object.fromEntries(same.map((name) => [name, this.#last[name]]));
    this.#last = { ...kept, ...JSON.parse(rest) };
    return JSON.stringify(this.#last);
  }
}
