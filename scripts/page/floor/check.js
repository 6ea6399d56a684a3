import { relative } from "node:path";
import { cssFeatures } from "./css.js";
import { scriptFeatures } from "./javascript.js";
import { isOptional, lacking } from "./support.js";

/**
 * A line for each use of something that a browser of the floor lacks.
 * @param {string} root @param {import("../build.js").Built} built
 */
export function tooNew(root, { scripts, sheets }) {
  const styles = [...sheets].flatMap(([path, css]) =>
    cssFeatures(css).map(({ feature, prefixes }) => ({
      place: relative(root, path),
      features: [feature],
      prefixes,
    })),
  );
  const lines = [...scriptFeatures(root, scripts), ...styles]
    .filter(({ features, prefixes }) =>
      features.every((feature) => !isOptional(feature) && lacking(feature, prefixes).length),
    )
    .map(({ place, features: [feature], prefixes }) => {
      return `${place}: ${feature} is not in ${lacking(feature, prefixes).join(", ")}`;
    });
  return [...new Set(lines)].sort();
}
