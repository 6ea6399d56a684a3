import { html, render } from "lit-html";
import { errorText } from "../errors.js";
import { go, tablePath } from "../navigation.js";
import { keyTo } from "../net/keys.js";
import { t } from "../texts.js";
import { attempt, typedIn } from "../ui/controls.js";
import { element } from "../ui/render.js";
import { messagePage } from "../ui/top-bar.js";
import { codeIn } from "./codes.js";

/** Takes a table's code, or a link to it. */
export function codeForm(look = "panel code-form") {
  const problem = element(html`<p class="warning" role="alert"></p>`);
  const join = attempt(async (form) => {
    const code = codeIn(typedIn(form, "code"));
    render(null, problem);
    try {
      if (!code) return render(errorText({ code: "no-such-table" }), problem);
      await keyTo(code);
    } catch (error) {
      // At the table's own page, one can knock.
      const isLocked = /** @type {{code?: string}} */ (error).code === "table-locked";
      if (!isLocked) return render(errorText(error), problem);
    }
    go(tablePath(code));
  });
  return html`<form class=${look} @submit=${join}>
    <div class="field-row">
      <label>
        <span>${t("Have you got a table's code?")}</span>
        <input name="code" required autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go">
      </label>
      <button>${t("Join")}</button>
    </div>
    ${problem}
  </form>`;
}

/** For an address that leads to no table. @param {string} why */
export function lostPage(why = t("There is nothing at this address.")) {
  return messagePage(why, codeForm("stack"));
}
