// What a browser below the floor shows. It is ES5, and uses neither lit nor our style sheet.
var code = wanted();

/** As in texts.js: the chosen language, or else the browser's first that we have. */
function wanted() {
  var tags = [chosen()].concat(navigator.languages || navigator.language);
  var codes = tags.map((tag) => String(tag).toLowerCase().split("-")[0]);
  codes = codes.map((code) => (NOTICE_TEXTS[code] ? code : code.replace(/^n[on]$/, "nb")));
  return codes.filter((code) => code === "en" || NOTICE_TEXTS[code])[0] || "en";
}

function chosen() {
  try {
    return JSON.parse(localStorage.getItem("spillebord.language") || "null");
  } catch {
    return null;
  }
}

/** @param {string} text */
function t(text) {
  return NOTICE_TEXTS[code]?.[text] || text;
}

/** @param {Element} parent @param {string} tag @param {string} [text] */
function add(parent, tag, text) {
  var child = parent.appendChild(document.createElement(tag));
  child.textContent = text || "";
  return child;
}

function show() {
  var main = add(document.body, "main");
  var ways = document.createElement("ul");
  main.style.cssText =
    "display: block; max-width: 34em; margin: 2em auto; padding: 0 1em; font: 1.125em/1.5 sans-serif";
  if (innerWidth >= 1200) main.style.fontSize = "1.8vw";
  add(main, "h1", t("This browser is too old for Spillebord")).style.lineHeight = "1.15";
  main.appendChild(ways);
  add(ways, "li", t("Update it, or use a newer phone, tablet or computer."));
  add(ways, "li", t("On a TV: open the game on a computer, and show its screen on the TV."));
  add(ways, "li", t("You can also share a screen with another player."));
  add(main, "p", t("Spillebord needs iOS 16, Chrome 108, Firefox 121 or newer. Its address is:"));
  add(main, "p", location.href).style.cssText = "font-weight: bold; word-wrap: break-word";
  document.documentElement.lang = code;
  document.styleSheets[0].disabled = true;
}

show();
