import { watch } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildPage } from "./build.js";
import { stale, write } from "./output.js";

const USAGE = `Usage: scripts/build-page [--check | --floor | --watch] [--root CHECKOUT]

Builds web/ into src/spillebord/page/.
  --check  writes nothing, and fails if the built page is stale
  --floor  writes nothing, and fails if the page uses what its oldest browsers lack
  --watch  builds again on each save`;
const OPTIONS = {
  check: { type: "boolean" },
  floor: { type: "boolean" },
  watch: { type: "boolean" },
  help: { type: "boolean" },
  root: { type: "string", default: fileURLToPath(new URL("../..", import.meta.url)) },
};
/** An editor's one save is several events. */
const SETTLE_MS = 50;

const filesOf = async (/** @type {string} */ root) => (await buildPage(root)).files;

/** @param {string} root @param {string} page */
async function check(root, page) {
  refuse("The built page is stale; run scripts/build-page.", stale(page, await filesOf(root)));
}

/** @param {string} root */
async function checkFloor(root) {
  const { tooNew } = await import("./floor/check.js");
  refuse("The page uses what its oldest browsers lack.", tooNew(root, await buildPage(root)));
}

/** @param {string} fault @param {string[]} places */
function refuse(fault, places) {
  if (places.length) throw new Error([fault, ...places].join("\n  "));
}

/** A failed build leaves the last good one in place. @param {string} root @param {string} page */
function keepBuilding(root, page) {
  let building = Promise.resolve();
  let timer;
  const build = () => {
    building = building
      .then(async () => write(page, await filesOf(root)))
      .then(() => console.log(`Built at ${new Date().toLocaleTimeString()}.`))
      .catch((error) => console.error(error.message));
  };
  watch(join(root, "web"), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(build, SETTLE_MS);
  });
  build();
}

try {
  const { values } = parseArgs({ options: OPTIONS });
  const root = resolve(values.root);
  const page = join(root, "src/spillebord/page");
  if (values.help) console.log(USAGE);
  else if (values.check) await check(root, page);
  else if (values.floor) await checkFloor(root);
  else if (values.watch) keepBuilding(root, page);
  else write(page, await filesOf(root));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
