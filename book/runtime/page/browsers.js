// Why Python did not start, as far as the page can tell.

// The oldest that Pyodide supports; Firefox's is the first with modules in a worker.
// Edge calls itself Chrome, and Safari gives its number after "Version".
const OLDEST = { Chrome: 112, Firefox: 114, Version: 16.4 };
const BROWSERS = "Python needs Chrome or Edge 112, Firefox 114 or Safari 16.4, or anything later.";

function isTooOld() {
  for (const [name, oldest] of Object.entries(OLDEST)) {
    const version = navigator.userAgent.split(`${name}/`)[1];
    if (version) return Number.parseFloat(version) < oldest;
  }
  return false;
}

export function adviceOnStarting() {
  if (isTooOld()) return `This browser is too old. ${BROWSERS}`;
  if (!window.WebAssembly) return `${BROWSERS} A security setting can also turn WebAssembly off.`;
  return "A download may have been cut short. Check your connection, and reload the page.";
}
