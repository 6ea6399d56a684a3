/** A way to the site's other tabs. Firefox refuses one where it blocks storage. @param {string} name */
export function tabsChannel(name) {
  try {
    return new BroadcastChannel(`spillebord ${name}`);
  } catch {
    return new MessageChannel().port1;
  }
}
