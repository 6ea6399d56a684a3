/** All versions of the site at this address keep their files in one cache. @param {URL} front */
export function cacheName(front) {
  return `spillebord ${front.pathname}`;
}
