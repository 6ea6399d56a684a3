// A classic script that runs before the modules, in any browser: so it is ES5, and imports nothing.
// It must not be deferred: only a script that blocks the parser makes WebKit hold the modules until
// the style sheet is there (WebKit bug 209261), and styles.js would take a late sheet for a lost one.
// The three features came in Chromium 108, iOS 16 and Firefox 121, which are the floor.
if (!window.CSS?.supports?.("(height: 1dvh) and (container-type: size) and selector(:has(a))")) {
  document.body.textContent = "";
  document.head.appendChild(document.createElement("script")).src = NOTICE_ADDRESS;
}
