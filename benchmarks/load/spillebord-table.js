import { SEATS, Table } from "./table.js";

export class SpillebordTable extends Table {
  #commands = 0;
  #turn = 0;

  async open() {
    const { code, key } = await this.post("/api/tables", { game: "illusion" });
    const path = `/api/tables/${code}`;
    const keys = [key];
    while (keys.length < SEATS) keys.push((await this.post(`${path}/keys`)).key);
    for (const [seat, key] of keys.entries()) {
      await this.post(`${path}/commands`, { id: "sit", type: "sit", name: `Player ${seat}` }, key);
    }
    for (const key of keys) await this.connect(`${path}/live`, JSON.stringify({ key }));
  }

  receive(seat, message) {
    if (message.includes('"type":"view"')) this.show(seat, message, '"seq":');
    else if (message.includes('"type":"error"')) throw new Error(String(message));
  }

  /** @returns {import("./table.js").Position} */
  position() {
    const { game, result, turn } = JSON.parse(this.view);
    this.#turn = turn;
    return { playing: Boolean(game && !result), onTurn: game?.on_turn, row: game?.row.length };
  }

  start() {
    return this.#command(0, { type: "start" });
  }

  place(seat, at) {
    return this.#move({ type: "place", seat, at });
  }

  doubt(seat) {
    return this.#move({ type: "doubt", seat });
  }

  #move(move) {
    return this.#command(move.seat, { type: "move", turn: this.#turn, move });
  }

  #command(seat, command) {
    return this.send(seat, JSON.stringify({ id: ++this.#commands, ...command }));
  }
}
