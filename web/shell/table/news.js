// What others have done to this device, found by comparing two views.
import { everyone, fewPeople, isSame, playersOf } from "../lobby/people.js";
import { personName, seatName } from "../names.js";
import { t } from "../texts.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {{text: string, causes: string[], staysShown?: boolean}} News
 *   It is no news to a device that has itself sent a command of one of the `causes`.
 */

/** @param {View} view @param {import("../contract.js").Seat} [seat] */
function isAt({ device }, seat) {
  return !!seat && playersOf(seat).some((person) => person.device === device);
}

/** @param {View} before @param {View} after @returns {Generator<News>} */
function* aboutSeats(before, after) {
  const isSeated = after.seats.some((seat) => isAt(after, seat));
  const wereDealt = after.seats.some(({ id }) => before.seats.every((seat) => seat.id !== id));
  for (const [number, seat] of before.seats.entries()) {
    const now = after.seats.find(({ id }) => id === seat.id);
    const name = seatName(before, number);
    if (!isAt(before, seat)) {
      if (now?.device !== after.device) continue;
      yield { text: t("This device now plays for {name}.", { name }), causes: [] };
    } else if (!now) {
      if (isSeated && wereDealt) continue;
      const text = t("The host has removed the seat of {name}.", { name });
      yield {
        text,
        causes: ["remove-seat", "remove-person", "leave", "join-team"],
        staysShown: true,
      };
    } else if (!isAt(after, now)) {
      const text = seat.members
        ? t("You no longer play for {name}.", { name })
        : t("The seat of {name} has moved to another device.", { name });
      const causes = ["hand-over", "remove-person", "leave", "join-team", "sit"];
      yield { text, causes, staysShown: true };
    } else if (now.name !== seat.name && now.device === seat.device) {
      const values = { name: personName(seat.name), other: personName(now.name) };
      yield { text: t("{name} is now called {other}.", values), causes: ["rename", "remove-name"] };
    }
  }
}

/** @param {View} before @param {View} after @returns {Generator<News>} */
function* aboutTeams(before, after) {
  for (const seat of after.seats) {
    const was = before.seats.find(({ id }) => id === seat.id);
    if (!isAt(after, seat) || isAt(before, was)) continue;
    const mates = playersOf(seat).filter(({ device }) => device !== after.device);
    if (!mates.length) continue;
    yield { text: t("You now play with {names}.", { names: fewPeople(mates) }), causes: [] };
  }
}

/** @param {View} before @param {View} after @returns {Generator<News>} */
function* aboutWaiting(before, after) {
  const [were, are] = [before, after].map((view) =>
    everyone(view).filter(({ device }) => device === view.device),
  );
  // Someone whose name was removed is still there.
  if (are.length >= were.length) return;
  for (const person of before.table.waiting ?? []) {
    if (person.device !== after.device || are.some((other) => isSame(other, person))) continue;
    const who = personName(person.name);
    const text = person.seat
      ? t("{who} was not let into the team.", { who })
      : t("The host has taken {who} off the list.", { who });
    yield { text, causes: ["leave", "remove-person", "answer-join"], staysShown: true };
  }
}

/** @param {View} before @param {View} after @returns {Generator<News>} */
function* aboutClaim(before, after) {
  const claimIn = (/** @type {View} */ view) =>
    view.table.claims.find(({ device }) => device === view.device);
  const id = claimIn(before)?.seat;
  if (!id || claimIn(after) || after.seats.find((seat) => seat.id === id)?.device === after.device)
    return;
  const name = seatName(
    before,
    before.seats.findIndex((seat) => seat.id === id),
  );
  const text = t("You did not get the seat of {name}.", { name });
  yield { text, causes: ["claim-seat"], staysShown: true };
}

/** @param {View} before @param {View} after @returns {Generator<News>} */
export function* newsBetween(before, after) {
  const [wasHost, isHost] = [before, after].map(({ table, device }) => table.host === device);
  if (isHost && !wasHost) yield { text: t("You are now the host."), causes: [] };
  if (wasHost && !isHost) {
    yield { text: t("Another device is now the host."), causes: ["pass-host"], staysShown: true };
  }
  const [had, has] = [before, after].map(({ table, device }) => table.controls === device);
  if (has && !had) yield { text: t("You have the controls, and start the games."), causes: [] };
  if (had && !has && !isHost) yield { text: t("Another device has the controls."), causes: [] };
  yield* aboutSeats(before, after);
  yield* aboutTeams(before, after);
  yield* aboutWaiting(before, after);
  yield* aboutClaim(before, after);
  if (before.game && !before.result && !after.game && after.last_finished !== before.game_number) {
    yield { text: t("The host has ended the game."), causes: ["end-game"], staysShown: true };
  }
}
