import { t } from "./texts.js";

/** @returns {Record<string, string>} */
function words() {
  return {};
}

/** @param {unknown} error @param {Record<string, string>} [own] a game's own codes, in words */
export function errorText(error, own = {}) {
  const { code = "" } = /** @type {{code?: string}} */ (error);
  return own[code] ?? words()[code] ?? t("Something went wrong. Please try again.");
}
