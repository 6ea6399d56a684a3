// Stands in for the build: the modules that it makes, and the files that are no scripts.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { languagesModule } from "../../scripts/page/languages.js";

const WEB = new URL("../../web/", import.meta.url);

function games() {
  const file = (name) => new URL(`${name}/game.js`, WEB);
  const names = readdirSync(WEB).filter((name) => !name.includes(".") && existsSync(file(name)));
  const imports = names.map((name, n) => `import game${n} from "${file(name)}";`);
  return `${imports.join("")} export default {${names.map((name, n) => `"${name}": game${n}`)}};`;
}

function sourceOf(url) {
  if (url === "built:games") return games();
  if (url === "built:languages") return languagesModule(fileURLToPath(new URL("..", WEB)));
  if (url.startsWith("built:")) return "export default {};";
  if (/\.(css|svg|png)$/.test(url)) return `export default "${url}";`;
  if (url.startsWith(WEB.href) && url.endsWith(".json")) {
    return `export default ${readFileSync(new URL(url))};`;
  }
}

export function resolve(specifier, context, next) {
  if (specifier.startsWith("built:")) return { url: specifier, shortCircuit: true };
  return next(specifier, context);
}

export function load(url, context, next) {
  const source = sourceOf(url);
  return source ? { format: "module", source, shortCircuit: true } : next(url, context);
}
