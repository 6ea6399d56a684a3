// Has the service worker keep the whole site, and says so only while it does.

const RETRY_MS = 60000;

/** It fires `change` as `wrongFile` does: one that the web host lacks, or has altered. */
export const offline = Object.assign(new EventTarget(), { wrongFile: "" });

/** Without HTTPS, or where storage is blocked, there are none, and the site needs its web server. */
export function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @param {MessageEvent<import("../../workers/messages.js").Kept>} event */
function hear({ data: { isWhole, wrongFile = "" }, source }) {
  const { dataset } = document.documentElement;
  // A new version that cannot be had takes nothing from the one in use.
  if (/** @type {ServiceWorker} */ (source).state.startsWith("activat")) {
    if (isWhole) dataset.offline = "ready";
    else delete dataset.offline;
  }
  offline.wrongFile = dataset.offline ? "" : wrongFile;
  offline.dispatchEvent(new Event("change"));
}

export function keepForOffline() {
  const workers = serviceWorkers();
  if (!workers) return;
  // Another app at this origin may have cleared the caches, so each visit has the files counted.
  const count = () => workers.controller?.postMessage("fill");
  // An installation that was cut short goes on where it was.
  const keep = async () => {
    if (document.documentElement.dataset.offline) return;
    const registration = await workers.register("service-worker.js").catch(() => null);
    registration?.active?.postMessage("fill");
  };
  workers.onmessage = hear;
  workers.addEventListener("controllerchange", count);
  addEventListener("online", keep);
  setInterval(keep, RETRY_MS);
  keep();
}
