import { errorText } from "../errors.js";
import { useGame } from "../loading.js";
import { troubleWords } from "../net/backend.js";
import { t } from "../texts.js";
import { toast } from "../ui/toast.js";
import { drawWaiting, showWaiting } from "../ui/waiting.js";

/** @type {import("../net/outbox.js").Feedback} */
export const feedback = {
  waiting: showWaiting,
  sent: drawWaiting,
  givenUp({ name, hasLeft }) {
    const values = { what: name() };
    toast(hasLeft ? t("No answer came: {what}", values) : t("Not sent: {what}", values));
  },
  retrying: () => toast(troubleWords().retrying),
  async refused(refusal, game) {
    const own = await useGame(game)
      .then(({ page }) => page.errors())
      .catch(() => ({}));
    toast(errorText(refusal, own));
  },
};
