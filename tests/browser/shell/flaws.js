// What is cut off or too small to tap. Each board has tests of its own.
() => {
  const LEAST_TOUCH = 43.5;
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const flaws = [document.documentElement, top, ...top.querySelectorAll(".notice")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => `${element.tagName} scrolls sideways`);
  for (const element of top.querySelectorAll("button, a, select, input, summary, h2, td")) {
    if (element.closest(".board-frame, .visually-hidden")) continue;
    if (!element.checkVisibility({ opacityProperty: true })) continue;
    const target = element.matches("input") ? element.closest("label") : element;
    const box = target.getBoundingClientRect();
    const name = target.textContent || target.outerHTML;
    if (box.left < 0 || box.right > innerWidth + 1) flaws.push(`${name} is off the screen`);
    if (element.matches("h2, td")) continue;
    if (Math.min(box.width, box.height) < LEAST_TOUCH) flaws.push(`${name} is too small to tap`);
    if (target.scrollWidth > target.clientWidth + 2) flaws.push(`${name} overflows`);
  }
  return flaws;
};
