// "My work", at the top of every page: where the work is kept, and how to move it.
import { closeButton, openDialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { exportButton } from "./export.js";
import { earlierVersions, leftBehind } from "./out-of-sight.js";
import { transferControls } from "./transfer.js";

function open() {
  openDialog(
    "My work",
    element("p", {}, "Your code, drawings, practice and solved exercises, for the whole book."),
    ...transferControls(),
    earlierVersions(),
    leftBehind(),
    closeButton(),
  );
}

export function showMyWork() {
  const opener = button("My work", open, { id: "my-work", "aria-haspopup": "dialog" });
  document.querySelector(".article-header-buttons")?.prepend(opener);
  document.querySelector(".work-stays-here")?.append(exportButton());
}
