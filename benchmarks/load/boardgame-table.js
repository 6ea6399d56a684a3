// Speaks socket.io's wire format directly: its client would cost more than the server does.
import { SEATS, Table } from "./table.js";

const [PING, PONG, CONNECT, EVENT] = ["2", "3", "40/illusion,", "42/illusion,"];

export class BoardgameTable extends Table {
  #match = "";
  #credentials = [];

  async open() {
    this.#match = (await this.post("/games/illusion/create", { numPlayers: SEATS })).matchID;
    for (let seat = 0; seat < SEATS; seat++) {
      const player = { playerID: String(seat), playerName: `Player ${seat}` };
      const joined = await this.post(`/games/illusion/${this.#match}/join`, player);
      this.#credentials.push(joined.playerCredentials);
      await this.connect("/socket.io/?EIO=4&transport=websocket", CONNECT);
    }
  }

  receive(seat, message) {
    const start = message.toString("latin1", 0, EVENT.length + '["update"'.length);
    if (start === PING) {
      this.sockets[seat].send(PONG);
    } else if (start.startsWith(CONNECT)) {
      const sync = ["sync", this.#match, String(seat), this.#credentials[seat], SEATS];
      this.sockets[seat].send(EVENT + JSON.stringify(sync));
    } else if (start.includes('"update"') || start.includes('"sync"')) {
      this.show(seat, message, '"_stateID":');
    }
  }

  /** @returns {import("./table.js").Position} */
  position() {
    const [event, , body] = JSON.parse(this.view.slice(EVENT.length));
    const { G } = event === "sync" ? body.state : body;
    return { playing: G.winner === null, onTurn: G.onTurn, row: G.row.length };
  }

  start(seat) {
    return this.#move(seat, "rematch");
  }

  place(seat, at) {
    return this.#move(seat, "place", at);
  }

  doubt(seat) {
    return this.#move(seat, "doubt");
  }

  #move(seat, type, ...args) {
    const playerID = String(seat);
    const payload = { type, args, playerID, credentials: this.#credentials[seat] };
    const update = ["update", { type: "MAKE_MOVE", payload }, this.version, this.#match, playerID];
    return this.send(seat, EVENT + JSON.stringify(update));
  }
}
