// Put into the page, to note its errors and to find controls as a person does: by their names.
() => {
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (...told) => faults.push(told.join(" "));

  const nameOf = (control) =>
    (control.getAttribute("aria-label") ?? control.textContent).replace(/\s+/g, " ").trim();

  /** For so long, the page takes a click on the same spot for the rest of a double click. */
  const DOUBLE_TAP_MS = 400;
  let lastClick = { timeStamp: -Infinity };
  addEventListener("mouseup", (event) => (lastClick = event), true);
  const wouldBeDouble = ([x, y]) =>
    performance.now() - lastClick.timeStamp <= DOUBLE_TAP_MS &&
    Math.hypot(x - lastClick.clientX, y - lastClick.clientY) < 24;

  const isLive = (control) =>
    control.offsetWidth > 0 && !control.matches(":disabled, [aria-disabled=true]");
  /** Whatever is still on its way may move the controls. */
  const isLoading = () =>
    document.fonts.status === "loading" ||
    document.querySelector(".busy, .choice-line:not(.ready), .engine-state progress");

  /** Where a finger would hit it, if anywhere. */
  function spot(control) {
    if (!isLive(control)) return null;
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = control.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return control.contains(document.elementFromPoint(...middle)) ? middle : null;
  }

  function first(patterns) {
    const controls = [...document.querySelectorAll("button, a, label, summary")];
    for (const pattern of patterns) {
      for (const control of controls.filter((each) => RegExp(pattern).test(nameOf(each)))) {
        const at = spot(control);
        if (at) return { control, at };
      }
    }
    return {};
  }

  let found = {};
  /**
   * The spot of a control that can be used, and has been drawn there since an earlier look: a
   * browser drops all clicks until its first frame. Earlier patterns go first.
   */
  function find(patterns) {
    const now = isLoading() ? {} : first(patterns);
    if (now.control !== found.control || `${now.at}` !== `${found.at}`) {
      found = now;
      requestAnimationFrame(() => requestAnimationFrame(() => (now.isDrawn = true)));
    }
    return found.at && found.isDrawn && !wouldBeDouble(found.at) ? found.at : null;
  }

  let hasChanged = false;
  let watcher;
  /** The change may be over before the next look, as when a bot answers at once. */
  function watchFound() {
    const { control } = found;
    const name = nameOf(control);
    watcher?.disconnect();
    [found, hasChanged] = [{}, false];
    watcher = new MutationObserver(() => {
      hasChanged ||= !isLive(control) || nameOf(control) !== name;
    });
    watcher.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    return name;
  }

  window.probe = { faults, find, watchFound, hasChanged: () => hasChanged };
};
