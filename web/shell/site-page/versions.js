import site from "built:site";
import { tabsChannel } from "../../workers/channel.js";
import { FRONT } from "../navigation.js";
import { keepsAll, recall, remember } from "../preferences.js";
import { engine } from "../site/engine.js";
import { serviceWorkers } from "./offline.js";

const BETWEEN_CHECKS_MS = 60000;

/**
 * Tabs share their games, and an old version cannot read what a newer one writes. So each tab says
 * which it is as it opens, and those with another reload. They lose nothing by it.
 */
export function reloadForNewVersions() {
  const tabs = tabsChannel(`versions ${FRONT}`);
  tabs.onmessage = (/** @type {MessageEvent} */ { data }) =>
    data !== site.version && location.reload();
  tabs.postMessage(site.version);
}

/**
 * For a host and a guest whose versions differ. They play on, since answers only gain fields, and
 * each asks its own web host whether it is the outdated one. That one reloads, and loses nothing.
 */
export async function updateIfOutdated() {
  const isOnlyInMemory = engine.state?.type === "ready" && !engine.state.keepsGames;
  if (isOnlyInMemory || !keepsAll()) return;
  if (Date.now() - recall("version-checked", 0) < BETWEEN_CHECKS_MS) return;
  remember("version-checked", Date.now());
  const answer = await fetch("service-worker.js", { cache: "no-cache" }).catch(() => null);
  if (!answer?.ok || (await answer.text()).includes(site.version)) return;
  const workers = serviceWorkers();
  const registration = await workers?.getRegistration();
  const isOnItsWay = () => registration?.installing ?? registration?.waiting;
  await registration?.update().catch(() => {});
  if (isOnItsWay()) workers?.addEventListener("controllerchange", () => location.reload());
  else location.reload();
}
