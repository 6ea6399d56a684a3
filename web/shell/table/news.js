// What others have done to this device, in words.
import { fewPeople } from "../lobby/people.js";
import { deviceSubject, personName } from "../names.js";
import { keys } from "../net/keys.js";
import { recall, remember } from "../preferences.js";
import { t } from "../texts.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {{text: string, staysShown: boolean}} News
 */

const NAME = "notices-told";

/** @param {View} view @param {import("../types.js").Notice} notice @returns {News} */
function inWords(view, { kind, by, name = "" }) {
  const { people, device } = view;
  const isNamed = people.some((person) => person.device === by);
  const actor = isNamed || by !== view.table.host ? by : undefined;
  const who = actor === undefined ? t("The host") : deviceSubject(view, actor);
  const values = { who, name: personName(name) };
  const seat = people.find((person) => person.device === device && person.name === name)?.seat;
  const mates = people.filter((person) => seat && person.seat === seat && person.device !== device);
  const brief = {
    "made-host":
      isNamed && by !== device
        ? t("{who} has made you the host.", values)
        : t("You are now the host."),
    "got-controls": t("You have the controls, and start the games."),
    "lost-controls": t("Another device has the controls."),
    "moved-here": t("This device now plays for {name}.", values),
    "joined-team": mates.length ? t("You now play with {names}.", { names: fewPeople(mates) }) : "",
    renamed: t("{who} has changed your name to {name}.", values),
  };
  const text = {
    ...brief,
    "no-longer-host": isNamed
      ? t("{who} is now the host.", values)
      : t("Another device is now the host."),
    "moved-away": t("{who} has moved {name} to another device.", values),
    removed: t("{who} has removed {name} from the table.", values),
    "knock-refused": t("{who} did not let you in.", values),
    "claim-refused": t("{who} did not give you the seat of {name}.", values),
    "join-refused": t("{who} did not let {name} into the team.", values),
    "game-ended": t("{who} has ended the game.", values),
  }[kind];
  return { text, staysShown: !(kind in brief) };
}

/** Gives each of a table's notices once, also those from while the page was closed. */
export class NewsReader {
  /** The last `seq` told. Each tab has its own, so that the one in sight tells too. @type {number | undefined} */
  #told;

  /** @param {View} view */
  read(view) {
    const { code } = view.table;
    const all = recall(NAME, /** @type {Record<string, number>} */ ({}));
    const told = this.#told ?? all[code] ?? view.seq;
    const fresh = (view.notices ?? []).filter(({ seq }) => seq > told);
    this.#told = view.seq;
    if (fresh.length || !(code in all)) {
      all[code] = view.seq;
      remember(NAME, Object.fromEntries(keys().map((kept) => [kept.code, all[kept.code]])));
    }
    return fresh.map((notice) => inWords(view, notice)).filter(({ text }) => text);
  }
}
