// The oldest browsers that must play, and what MDN's data says of them.
import { createRequire } from "node:module";

/**
 * Each browser's oldest version, under MDN's name for it. Polyfills cannot lower it: the content
 * security policy refuses the `<style>` elements and `blob:` sheets of container-query-polyfill, and
 * Chromium 87 also lacks `translate`, `rotate`, `scale`, `aspect-ratio` and `:where()`.
 */
export const FLOOR = { chrome: "108", safari_ios: "16", safari: "16", firefox: "121" };

/** What the page may use although a browser of the floor lacks it, and what happens there. */
const OPTIONAL = {
  "api.Document.exitFullscreen": "never in full screen",
  "api.Document.fullscreenElement": "never in full screen",
  "api.Document.fullscreenEnabled": "full screen is not offered",
  "api.Element.requestFullscreen": "full screen is not offered",
  "api.Navigator.share": "the text is copied",
  "api.Navigator.userActivation": "an iPhone cannot buzz anyway",
  "api.Navigator.vibrate": "the phone does not buzz",
  "api.Navigator.wakeLock": "the screen may sleep",
  "api.PointerEvent.getCoalescedEvents": "a quick stroke has corners",
  "api.Touch": "a Mac has no touch screen",
  "api.TouchEvent": "a Mac has no touch screen",
  "api.TouchList": "a Mac has no touch screen",
  "api.trustedTypes": "lit asks first",
  "api.TrustedTypePolicy": "lit asks first",
  "api.TrustedTypePolicyFactory": "lit asks first",
  "api.UserActivation": "an iPhone cannot buzz anyway",
  "api.WakeLock": "the screen may sleep",
  "api.WakeLockSentinel": "the screen may sleep",
  "css.at-rules.property": "the same lengths are worked out more often",
  "css.properties.content-visibility": "a missing card also has the browser's own sign",
  "css.properties.cursor": "a phone has no pointer",
  "css.properties.forced-color-adjust": "Safari forces no colours",
  "css.properties.scrollbar-color": "the system's scroll bar",
  "css.properties.scrollbar-width": "a wider scroll bar",
  "css.properties.text-box": "a letter sits a little lower on its tile",
  "css.properties.text-size-adjust": "only phones enlarge text",
  "css.properties.text-wrap": "lines are less even",
};

/** @param {string} feature */
export function isOptional(feature) {
  return Object.keys(OPTIONAL).some((name) => `${feature}.`.startsWith(`${name}.`));
}

/** Read on first use: it is large, and a plain build does not need it. */
export function mdn() {
  return createRequire(import.meta.url)("@mdn/browser-compat-data");
}

/** MDN's entry, if it has one. @param {string} feature such as `api.Element.checkVisibility` */
export function entry(feature) {
  return feature.split(".").reduce((found, name) => found?.[name], mdn())?.__compat;
}

/** @param {string | boolean | undefined} version @param {string} oldest */
function isBy(version, oldest) {
  const number = typeof version === "string" ? version.replace("≤", "") : "";
  return /^\d/.test(number) && number.localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/**
 * The browsers of the floor that lack a feature, in words.
 * @param {string} feature @param {string[]} prefixes those that it is also written with
 */
export function lacking(feature, prefixes = []) {
  const { support } = entry(feature);
  return Object.entries(FLOOR).flatMap(([browser, oldest]) => {
    const ways = [support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name)
      .filter((way) => !way.prefix || prefixes.includes(way.prefix));
    const has = ways.some(
      (way) => isBy(way.version_added, oldest) && !isBy(way.version_removed, oldest),
    );
    return has ? [] : [`${browser} ${oldest}`];
  });
}
