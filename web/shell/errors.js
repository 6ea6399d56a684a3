import { faultText } from "./faults.js";
import { troubleWords } from "./net/backend.js";
import { t } from "./texts.js";

/** @returns {Record<string, string>} */
function words() {
  const backend = troubleWords();
  const database = t("The server cannot use its database.");
  const tooMuch = t("Too much at once. Wait a moment and try again.");
  const crowded = t("Too many devices are at this table.");
  const notNow = t("That cannot be done now.");
  const muddled = t("The server did not understand that.");
  const choices = t("Those options are not possible.");
  return {
    offline: backend.offline,
    unavailable: backend.unavailable,
    "bad-database": database,
    "database-in-use": database,
    "bad-request": muddled,
    "id-reused": muddled,
    "not-found": t("That is not here."),
    "too-slow": t("The server does not answer. Check the Wi-Fi."),
    "too-large": t("That is too large."),
    "bad-file": t("That file cannot be read."),
    "bad-record": t("That file is not a saved game."),
    "newer-record": t("That game was saved by a newer Spillebord."),
    "bad-options": choices,
    "bad-settings": choices,
    "unknown-game": t("This server does not have that game."),
    "bad-name": t("That name is empty, too long or has odd characters."),
    "bad-key": t("The table does not know this device. Reload the page."),
    "no-such-table": t("No table has that code."),
    "no-such-device": t("That device is not at the table."),
    "no-such-seat": t("That seat is gone."),
    "no-such-game": t("There is no finished game yet."),
    "damaged-table": t("This table is damaged. Open a new one."),
    "lost-card": t("The picture of a card is lost. Play on without it, or start a new game."),
    "log-full": t("This table has played all it can. Open a new one."),
    "not-host": t("Only the host can do that."),
    "not-seated": t("Take a seat first."),
    "not-your-seat": t("That is not your seat."),
    "table-locked": t("The host has locked this table."),
    "not-let-in": t("The host has not let you in yet."),
    "no-such-person": t("That person is no longer at the table."),
    "no-such-request": t("Nobody is asking for that any more."),
    "name-was-removed": t(
      "The host has removed a name from this device, so only the host can rename here.",
    ),
    "no-call": notNow,
    "badge-taken": t("Someone else has that badge."),
    "table-full": t("There are not seats enough. People can share one as a team."),
    "too-few-seats": t("A game needs at least two players."),
    "game-running": t("Wait until the game is over."),
    "no-game": t("The game has not started."),
    "game-over": t("The game is over."),
    paused: t("The game is paused"),
    "stale-turn": t("Too late: the game has moved on."),
    "out-of-turn": t("It is not your turn."),
    "not-due": notNow,
    "not-offered": notNow,
    "seat-is-bot": t("That seat belongs to a bot."),
    "in-classroom": t("In a lesson, the host stays the host and no bot plays for a pupil."),
    "too-many-cards": t("The table has all the cards that it takes."),
    "host-present": t("The host is back."),
    "no-advice": t("The helper cannot answer now."),
    "too-many-keys": crowded,
    "too-many-sockets": crowded,
    "too-many-commands": tooMuch,
    "too-many-tables": tooMuch,
    "too-many-wrong-codes": t("Too many wrong codes. Wait a while."),
    busy: tooMuch,
    "no-websocket": t(
      "A proxy or filter lets the page through, but not its WebSocket. Have it pass WebSockets on, or try another network.",
    ),
    "wrong-method": muddled,
    "needs-password": t("This server needs its password for that."),
    "wrong-password": t("That password is wrong."),
    "too-many-wrong-passwords": t("Too many wrong passwords. Wait a few minutes."),
    "wrong-rescue": t("That rescue code is wrong or used."),
    "needs-server": t("That needs Spillebord on a computer."),
    "needs-https": t("Playing on several devices needs an address that begins with https."),
    "not-kept": t("That game cannot be opened while this browser's storage is blocked or full."),
  };
}

/** @param {unknown} error @param {Record<string, string>} [own] a game's own codes, in words */
export function errorText(error, own = {}) {
  const { code = "", fault } = /** @type {Partial<import("./net/api.js").Refusal>} */ (error);
  const known = { ...words(), ...own };
  const text = known[code] ?? t("Something went wrong. Please try again.");
  return fault ? `${text} ${faultText(fault, known)}`.trim() : text;
}
