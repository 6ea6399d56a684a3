import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildPage } from "./build.js";
import { write } from "./output.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

try {
  write(join(root, "src/spillebord/page"), await buildPage(root));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
