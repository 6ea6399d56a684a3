// The layers of the page, which docs/page.md describes. `depcruise web` checks them.

/** In `web/shell/`, from the bottom. Each may import itself and those before it. */
const LAYERS = [
  ["clock.js", "preferences.js", "texts.js", "names.js", "faults.js", "games.js"],
  // The site's build puts `site/backend.js` in the place of `net/backend.js`, so it lies below.
  ["site/"],
  ["net/"],
  ["errors.js", "navigation.js", "lazily.js", "loading.js", "styles.js"],
  ["ui/"],
  ["remote/"],
  ["reactions/"],
  ["review/"],
  ["progress/"],
  ["printing/"],
  ["dialogs/"],
  ["lobby/"],
  ["front/"],
  ["winner/"],
  ["table/"],
  ["main.js"],
  ["site-page/"],
  ["too-old/"],
];

const paths = (layers) => layers.flat().map((name) => `^web/shell/${name.replace(".", "\\.")}`);
const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));
const rule = (name, from, to) => ({ name, severity: "error", from, to });
const NO_GAME = "^web/(shell|workers|relay)/";

export default {
  forbidden: [
    rule("no-cycle", {}, { circular: true }),
    ...LAYERS.slice(0, -1).map((layer, n) =>
      rule("no-import-upward", { path: paths([layer]) }, { path: paths(LAYERS.slice(n + 1)) }),
    ),
    rule("every-script-has-a-layer", { path: "^web/shell/", pathNot: paths(LAYERS) }, {}),
    rule("every-script-has-a-layer", {}, { path: "^web/shell/.*\\.js$", pathNot: paths(LAYERS) }),
    // The build makes each style sheet import `styles.js`.
    rule(
      "no-css-below-styles",
      { path: paths(LAYERS.slice(0, layerOf("styles.js") + 1)) },
      { path: "\\.css$" },
    ),
    // `built:games` imports every game, so the games lie just below `main.js`.
    rule(
      "only-main-imports-the-games",
      { pathNot: paths([["main.js"]]) },
      { path: "^built:games$" },
    ),
    rule(
      "games-lie-below-main",
      { pathNot: NO_GAME },
      { path: paths(LAYERS.slice(layerOf("main.js"))) },
    ),
    rule("shell-names-no-game", { path: NO_GAME }, { path: "^web/", pathNot: NO_GAME }),
    // GAME-VARIANT may import GAME.
    rule(
      "game-imports-no-other",
      { path: "^web/(([^/-]+)[^/]*)/", pathNot: NO_GAME },
      { path: "^web/", pathNot: "^web/(shell|$1|$2)/" },
    ),
    rule(
      "only-the-site-imports-its-backend",
      { pathNot: paths([["site/", "site-page/"]]) },
      { path: paths([["site/"]]) },
    ),
    rule("relay-stands-alone", { path: "^web/relay/" }, { path: "^web/(?!relay/)" }),
    rule(
      "only-the-site-imports-the-relay",
      { pathNot: [...paths([["site/"]]), "^web/(relay|workers)/"] },
      { path: "^web/relay/" },
    ),
    rule("workers-import-no-page", { path: "^web/workers/" }, { path: "^web/shell/" }),
  ],
  options: { exclude: ["node_modules", "\\.d\\.ts$"] },
};
