import site from "built:site";
import { tabsChannel } from "../../workers/channel.js";
import { FRONT } from "../navigation.js";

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

/** Without HTTPS, or where storage is blocked, there are none, and the site needs its web server. */
export function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export async function keepForOffline() {
  const workers = serviceWorkers();
  const registration = await workers?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  // An installation that the network has cut short goes on where it was.
  addEventListener("online", () => registration.active || keepForOffline(), { once: true });
  await workers?.ready;
  document.documentElement.dataset.offline = "ready";
}
