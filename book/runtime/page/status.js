// The small note in the corner: Python is starting, is busy, or could not start.
import { adviceOnStarting } from "./browsers.js";
import { button, element } from "./dom.js";
import * as python from "./python.js";

// Quick work is over before it is worth a mention.
const BUSY_AFTER_MS = 1000;

const note = element("div", { id: "python-status", role: "status" });
let shown;
let timer;

function show(kind, ...content) {
  if (kind === shown) return;
  shown = kind;
  note.dataset.kind = kind;
  note.replaceChildren(...content);
}

function update() {
  clearTimeout(timer);
  if (python.state() === "loading") {
    show("loading", "Starting Python…");
  } else if (python.state() === "failed") {
    const possible = Boolean(window.WebAssembly);
    show(
      "failed",
      `Python could not start${possible ? "" : " without WebAssembly"}, so this page keeps `,
      `the results it was built with. ${adviceOnStarting()}`,
      ...(possible ? [button("Reload", () => location.reload())] : []),
      button("Close", () => note.replaceChildren()),
    );
  } else if (!python.currentJob()) {
    show("");
  } else {
    const stop = button("Stop", () => {
      const owner = python.currentJob()?.owner;
      owner?.element.focus({ preventScroll: true });
      python.stop(owner);
    });
    timer = setTimeout(() => show("busy", "Python is working…", stop), BUSY_AFTER_MS);
  }
}

export function showStatus() {
  document.body.append(note);
  python.events.addEventListener("change", update);
}
