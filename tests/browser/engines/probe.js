// Put into the page, to note its errors and to find controls as a person does: by their names.
() => {
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (...told) => faults.push(told.join(" "));

  const nameOf = (control) =>
    (control.getAttribute("aria-label") ?? control.textContent).replace(/\s+/g, " ").trim();

  /** Where a finger would hit it, if anywhere. */
  function spot(control) {
    if (control.matches(":disabled, [aria-disabled=true]") || !control.offsetWidth) return null;
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = control.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return control.contains(document.elementFromPoint(...middle)) ? middle : null;
  }

  /** The spot of a control that can be used now. Earlier patterns go first. */
  function find(patterns) {
    const controls = [...document.querySelectorAll("button, a, label, summary")];
    for (const pattern of patterns) {
      for (const control of controls.filter((each) => RegExp(pattern).test(nameOf(each)))) {
        const found = spot(control);
        if (found) return found;
      }
    }
    return null;
  }

  window.probe = { faults, find };
};
