import { errors as illusionErrors } from "../illusion/errors.js";
import { t } from "../shell/texts.js";

/** The codes of games/illusion_together/events.py, in words, and Illusion's. */
export function errors() {
  return { ...illusionErrors(), "no-such-share": t("A guess must be from 0 to 100.") };
}
