import { t } from "../texts.js";

/** A waiting command in words. A move is not told apart, since others may look on. @param {string} type */
export function commandName(type) {
  /** @type {Record<string, string>} */
  const names = {
    move: t("Your move"),
    sit: t("Sit down"),
    "join-team": t("Join a team"),
    "wait-for-seat": t("Join the next game"),
    "deal-teams": t("Deal into teams"),
    "add-bot": t("Add a bot"),
    rename: t("Rename"),
    "remove-seat": t("Remove the seat"),
    start: t("Start the game"),
    pause: t("Pause"),
    resume: t("Play on"),
    "end-game": t("End the game"),
    knock: t("Knock"),
    "hand-over": t("Hand over"),
    "mind-seat": t("Let a bot play"),
    "take-host": t("Take over as host"),
    delete: t("Delete the table"),
  };
  return names[type] ?? t("Your choice");
}
