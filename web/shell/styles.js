/**
 * What the build makes of `import "./x.css"`. The rules join the page's one style sheet, since the
 * content security policy forbids a `<style>`, and iOS 16 cannot construct a sheet.
 * @param {string} css
 */
export function addStyles(css) {
  const [sheet] = document.styleSheets;
  sheet.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
