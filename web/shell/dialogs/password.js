import { html } from "lit-html";
import { errorText } from "../errors.js";
import { TakenBack } from "../net/api.js";
import { t } from "../texts.js";
import { typedIn } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";

/**
 * The password as it is typed. Closing the question takes back what needed it.
 * @param {import("../net/api.js").Refusal} refusal why it is asked for
 * @returns {Promise<string>}
 */
export function askForPassword(refusal) {
  return new Promise((resolve, reject) => {
    let typed = "";
    const submit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      typed = typedIn(/** @type {Element} */ (event.target), "password");
      dialog.close();
    };
    const about = t("Ask whoever runs this server. To join a table, you need only its code.");
    const dialog = openSheet(
      t("Password"),
      html`<p role="alert">${errorText(refusal)}</p>
        <form class="field-row" @submit=${submit}>
          <label>
            <span>${t("Password")}</span>
            <input name="password" type="password" required autocomplete="current-password">
          </label>
          <button class="primary">${t("Go on")}</button>
        </form>
        <small>${about}</small>`,
    );
    dialog.querySelector("input")?.focus();
    dialog.addEventListener("close", () => (typed ? resolve(typed) : reject(new TakenBack())));
  });
}
