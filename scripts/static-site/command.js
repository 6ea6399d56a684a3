// Run by scripts/site_builder.py, with the folder that it has prepared, the one to write, --link
// and each --relay.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { write } from "../page/output.js";
import { buildSite } from "./build.js";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [prepared, out] = process.argv.slice(2, 4).map((path) => resolve(path));
const root = fileURLToPath(new URL("../..", import.meta.url));
const [link, ...relays] = process.argv.slice(4);
const files = [...(await buildSite(root, prepared, { link, relays }))];
const isStatic = ([path]) => path.startsWith("static/");

// Only static/ is cleared, so that a web server's own files beside it stay.
mkdirSync(out, { recursive: true });
write(
  join(out, "static"),
  new Map(files.filter(isStatic).map(([path, content]) => [path.slice("static/".length), content])),
);
for (const [path, content] of files.filter((file) => !isStatic(file)))
  writeFileSync(join(out, path), content);
