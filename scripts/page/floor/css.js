// The features that a flattened style sheet uses, under MDN's names.
import { parse, walk } from "css-tree";
import { entry, mdn } from "./support.js";

/** MDN files these units in groups. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

/** A function is a type of its own, or is filed under one. @param {string} name */
function functionNamed(name) {
  const homes = ["", ...Object.keys(mdn().css.types).map((type) => `${type}.`)];
  return homes.map((home) => `css.types.${home}${name}`).find(entry);
}

/** @param {import("css-tree").CssNode} node @param {import("css-tree").WalkContext} around */
function featureOf(node, { declaration, atrule }) {
  const property = `css.properties.${(declaration ?? node).property}`;
  switch (node.type) {
    case "Atrule":
      return `css.at-rules.${node.name}`;
    case "Feature":
      return `css.at-rules.${atrule.name}.${node.name}`;
    case "FeatureRange":
      return `css.at-rules.${atrule.name}.range_syntax`;
    case "FeatureFunction":
      return `css.at-rules.${atrule.name}.${node.feature}_queries_for_custom_properties`;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "NestingSelector":
      return "css.selectors.nesting";
    case "Nth":
      return node.selector && "css.selectors.nth-child.of_syntax";
    case "Declaration":
      return atrule?.name === "font-face" ? `css.at-rules.font-face.${node.property}` : property;
    case "Identifier":
      if (node.name === "from" && declaration) return "css.types.color.rgb.relative_syntax";
      // The shorthands' entries leave it out.
      if (node.name === "safe") return "css.properties.align-items.safe";
      return `${property}.${node.name}`;
    case "Function":
      return entry(`${property}.${node.name}`)
        ? `${property}.${node.name}`
        : functionNamed(node.name);
    case "Dimension":
      return `css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`;
  }
}

/** @param {string} css @returns {{feature: string, prefixes: string[]}[]} */
export function cssFeatures(css) {
  const found = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    // A vendor's own is only ever an addition, and @supports asks first.
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (/^-[a-z]/.test(node.property ?? node.name ?? "")) return this.skip;
    const feature = featureOf(node, this);
    if (!feature || !entry(feature)) return;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      this.block?.children.some(
        ({ property }) => property === prefix + (this.declaration ?? node).property,
      ),
    );
    found.push({ feature, prefixes });
  });
  return found;
}
