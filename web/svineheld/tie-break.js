import { list, t } from "../shell/texts.js";

/** How it was settled between pigs that were finished together, if any were. @param {number[]} pieces the most first */
export function tieBreakWords([most, ...others]) {
  if (!others.length) return "";
  const fewer = list(others.filter((pieces) => pieces < most).map(String));
  return fewer
    ? t("Finished together, so spare parts count too: {most} pieces to {fewer}.", { most, fewer })
    : t("Finished together, and level with spare parts too: {most} pieces each.", { most });
}
