/**
 * Copies an element's text, or else leaves it selected. Plain HTTP has no clipboard, and the
 * older way copies the selection.
 * @param {HTMLElement} element
 * @returns {Promise<boolean>} whether it was copied
 */
export function copyText(element) {
  getSelection()?.selectAllChildren(element);
  const written = navigator.clipboard?.writeText(element.textContent) ?? Promise.reject();
  return written.then(
    () => true,
    () => document.execCommand("copy"),
  );
}
