import { lazily } from "./lazily.js";
import { Refusal } from "./net/api.js";
import { whenBack } from "./net/when-back.js";

/** A browser does not fetch a failed style sheet again, any more than a failed import. */
function reloadForSheet() {
  const reload = () => lazily(Promise.reject(new TypeError("The style sheet is missing.")));
  whenBack(
    new Refusal({ code: "offline" }),
    () => true,
    () => reload().catch(reloadForSheet),
  );
}

const hasSheet = !!getComputedStyle(document.documentElement).getPropertyValue("--table");
if (!hasSheet) reloadForSheet();

/**
 * What the build makes of `import "./x.css"`. The rules join the page's one style sheet, since the
 * content security policy forbids a `<style>`, and iOS 16 cannot construct a sheet.
 * @param {string} css
 */
export function addStyles(css) {
  if (!hasSheet) return;
  const [sheet] = document.styleSheets;
  sheet.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
