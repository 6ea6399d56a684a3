// The browser's objects and members that scripts use, under MDN's names. The type checker says
// whose member a name is: `x.map` may be an array's, an iterator's or our own.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ScriptTarget, SyntaxKind } from "typescript/ast";
import { API, ModuleKind, ModuleResolutionKind } from "typescript/sync";
import { entry, mdn } from "./support.js";

const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.Bundler,
  resolveJsonModule: true,
  target: ScriptTarget.ESNext,
  types: [],
};
const HOMES = ["api", "javascript.builtins", "javascript.builtins.Intl"];

/** Every feature of MDN's by its last name. @returns {Map<string, string[]>} */
function featuresByName() {
  const features = new Map();
  const add = (path) => {
    const name = path
      .split(".")
      .at(-1)
      .replace(/_static$/, "");
    features.set(name, [...(features.get(name) ?? []), path]);
  };
  for (const home of HOMES) {
    for (const [owner, members] of Object.entries(home.split(".").reduce((a, b) => a[b], mdn()))) {
      for (const path of [owner, ...Object.keys(members).map((name) => `${owner}.${name}`)]) {
        if (entry(`${home}.${path}`)) add(`${home}.${path}`);
      }
    }
  }
  return features;
}

/** @param {import("typescript/ast").Node} node */
function identifiers(node, found = []) {
  if (node.kind === SyntaxKind.TypeReference) return found;
  if (node.kind === SyntaxKind.Identifier) found.push(node);
  node.forEachChild((child) => void identifiers(child, found));
  return found;
}

/** The expression or pattern that a name is read from, if it is a member's. */
function holderOf(node) {
  const { parent } = node;
  if (parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node) {
    return parent.expression;
  }
  const isUnpacked =
    parent.kind === SyntaxKind.BindingElement &&
    parent.parent.kind === SyntaxKind.ObjectBindingPattern &&
    (parent.propertyName ?? parent.name) === node;
  return isUnpacked ? parent.parent : undefined;
}

const isBuiltIn = (symbol) =>
  symbol.declarations.some(({ path }) => /[/\\]lib\.[\w.]+\.d\.ts$/.test(path));

/** The features that a name may mean here. @param {string[]} named all of that name */
function meanings(checker, node, named) {
  const holder = holderOf(node);
  const owned = (...owners) => named.filter((path) => owners.includes(path.split(".").at(-2)));
  const global = () => owned("api", "builtins", "Window");
  if (!holder) {
    const symbol = checker.getSymbolAtLocation(node);
    const isMissing = !symbol?.declarations.length && node.parent.expression === node;
    const isKey = node.parent.name === node;
    return !isKey && (isMissing || (symbol && isBuiltIn(symbol))) ? global() : [];
  }
  const type = checker.getApparentType(
    checker.getNonNullableType(checker.getTypeAtLocation(holder)),
  );
  const member = checker.getPropertyOfType(type, node.text);
  if (member && !isBuiltIn(member)) return [];
  const declarer = member?.getParent()?.name.replace(/^Readonly|Constructor$|Object$/g, "");
  const exact = owned(type.getSymbol()?.name, holder.text, declarer);
  if (exact.length) return exact;
  // An untyped value's fields are data, such as JSON; its methods may be anything's.
  const isCalled = node.parent.parent.expression === node.parent && node.parent.parent.arguments;
  return member || isCalled ? named : [];
}

/**
 * Each use, with the features that it may mean: more than one where its type is not known.
 * @param {string} root @param {string[]} scripts @returns {{place: string, features: string[]}[]}
 */
export function scriptFeatures(root, scripts) {
  const byName = featuresByName();
  const api = new API({ cwd: root });
  try {
    const types = readdirSync(join(root, "web"), { recursive: true })
      .filter((path) => path.endsWith(".d.ts"))
      .map((path) => join("web", path));
    const roots = [...scripts, ...types].map((path) => join(root, path));
    const program = api.createProgram(roots, OPTIONS);
    const { checker } = program.getProject();
    return scripts.flatMap((path) => {
      const file = program.getSourceFile(join(root, path));
      return identifiers(file)
        .filter(({ text }) => byName.has(text))
        .map((node) => ({
          place: `${path}:${file.text.slice(0, node.end).split("\n").length}`,
          features: meanings(checker, node, byName.get(node.text)),
        }))
        .filter(({ features }) => features.length);
    });
  } finally {
    api.close();
  }
}
