// Where this browser and a file hold different answers, show both and ask for each.
import { describePlace } from "./book.js";
import { form, openDialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { readable } from "./drawings.js";
import { merged } from "./merging.js";
import * as work from "./work.js";

const ABOUT =
  "This browser and the file hold different answers here. Choose which to work on. " +
  "The other is kept too: Undo brings it back, and My work lists it.";

/** The parts of some work that the other lacks. */
function preview({ code, drawing }, other) {
  const parts = [];
  if (code !== other.code) parts.push(code);
  if (drawing !== other.drawing) parts.push(readable(drawing));
  return element("pre", { tabindex: "0", dir: "auto" }, parts.join("\n\n"));
}

function choice(cell, number) {
  const [ours, theirs] = ["browser", "file"].map((side) => merged(cell, side));
  const option = (words, solved, ...shown) => {
    const input = element("input", { type: "radio", name: `choice-${number}` });
    const label = element("label", {}, input, words, solved ? " (solved)" : "");
    return { input, node: element("div", {}, label, preview(...shown)) };
  };
  const keep = option("Keep this browser's", work.isSolved(cell.place), ours, theirs);
  const use = option("Use the file's", cell.solved, theirs, ours);
  keep.input.checked = true;
  const legend = element("legend", {}, describePlace(cell.place));
  const node = element("fieldset", { class: "choice" }, legend, keep.node, use.node);
  return { cell, keep: keep.input, use: use.input, node };
}

/** Resolves to the cells for which the file's answer was chosen, or to nothing on Cancel. */
export function choose(clashes) {
  const choices = clashes.map(choice);
  const forAll = (label, side) =>
    button(label, () => {
      for (const each of choices) each[side].checked = true;
    });
  const fields = [element("p", {}, ABOUT)];
  if (choices.length > 1) {
    const both = [forAll("All this browser's", "keep"), forAll("All the file's", "use")];
    fields.push(element("div", { class: "dialog-buttons" }, ...both));
  }
  fields.push(...choices.map(({ node }) => node));
  return new Promise((resolve) => {
    const finish = () => {
      resolve(choices.filter(({ use }) => use.checked).map(({ cell }) => cell));
      dialog.close();
    };
    const dialog = openDialog("Choose answers", form(fields, "Finish", finish, "Cancel"));
    dialog.classList.add("wide");
    dialog.addEventListener("close", () => resolve());
  });
}
