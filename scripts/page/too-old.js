// The two classic scripts that tell a browser below the floor so.
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { readFolder } from "./catalogues.js";
import { addHashed, GENERATED } from "./output.js";

/** Adds both, and returns the first one's address. @param {import("./output.js").Files} files @param {string} root */
export async function addGate(files, root) {
  const add = async (name, constant, value) => {
    const { outputFiles } = await bundle(root, {
      entryPoints: [`web/shell/too-old/${name}`],
      target: "es5",
      // So that the output does not depend on a tsconfig.json nearby.
      tsconfigRaw: {},
      define: { [constant]: JSON.stringify(value) },
      banner: { js: `// ${GENERATED}` },
    });
    return `static/${addHashed(files, name, outputFiles[0].text)}`;
  };
  const languages = Object.entries(readFolder(join(root, "web/shell/locale")));
  const texts = Object.fromEntries(languages.map(([code, parts]) => [code, parts["too-old"]]));
  return add("gate.js", "NOTICE_ADDRESS", await add("notice.js", "NOTICE_TEXTS", texts));
}
