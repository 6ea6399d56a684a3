import { html } from "lit-html";

const PATHS = {
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  away: "M4 7h7l-7 9h7M15 4h5l-5 6h5",
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  bot: "M5 9h14v11H5zM12 9V4M9.5 14v1M14.5 14v1M2 13v3M22 13v3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12z",
  down: "M5 9l7 7 7-7",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 .1 0",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2-5 1 2 2 2 2 2 0-4 1-7 3-10z",
  globe: "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  home: "M3 11l9-8 9 8M6 9v11h12V9M12 20v-5",
  key: "M8 12a4.5 4.5 0 1 0 .1 0M11 13l9-9M17 7l3 3",
  link: "M9 15l6-6M11 6c5-6 13 2 7 7M13 18c-5 6-13-2-7-7",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a3.5 3.5 0 1 0 .1 0M2 20c1-7 13-7 14 0M17 5c3 1 3 5 0 6M19 15c2 1 3 3 3 5",
  phone: "M7 2h10v20H7zM11 18h2",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  review: "M3 4v16h18M7 15l4-6 4 4 5-7",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  sheet: "M4 4h16v16H4zM4 10h16M4 15h16M10 4v16",
  smile: "M12 3a9 9 0 1 0 .1 0M9 9v1M15 9v1M8 14c2 3 6 3 8 0",
  tv: "M3 5h18v12H3zM8 21h8",
  up: "M5 15l7-7 7 7",
};

/** @typedef {keyof typeof PATHS} IconName @param {IconName} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
