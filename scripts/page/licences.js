import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATED } from "./output.js";

/** The licence of each package that these files come from. @param {string} root @param {string[]} sources */
export function licences(root, sources) {
  const names = sources.map(
    (path) => path.replaceAll("\\", "/").match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1],
  );
  const texts = [...new Set(names.filter(Boolean))].sort().map((name) => {
    const folder = join(root, "node_modules", name);
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!file) throw new Error(`${name} is part of the page, but has no licence file.`);
    return `==== ${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}`;
  });
  return `${[GENERATED, ...texts].join("\n\n")}\n`;
}
