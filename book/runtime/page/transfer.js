// The Export and Import buttons, which move a reader's work between browsers.
import { bookCells, isInBook } from "./book.js";
import { choose } from "./choices.js";
import { button, element, keepFocus } from "./dom.js";
import { exportButton } from "./export.js";
import { clashes, takeIn } from "./merging.js";
import * as storage from "./storage.js";
import { isAtRisk } from "./unsaved.js";
import * as work from "./work.js";
import { BadFile, fromFile } from "./work-file.js";

const WARNING =
  "Your work is saved in this browser only, and a browser may clear it: Safari does after " +
  "a week away. Export a copy to be safe.";
const NOT_STORED =
  "This browser could not store all of it, so keep the file: you will need it on the next page.";

const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

function summary(cells) {
  const others = cells.filter(({ place }) => !work.isPractice(place));
  const having = (part) => others.filter((cell) => cell.work[part] !== null).length;
  const solved = cells.filter((cell) => cell.solved && work.isSolved(cell.place));
  const parts = [count(having("code"), "edited cell")];
  if (having("drawing")) parts.push(count(having("drawing"), "drawing"));
  if (others.length < cells.length) parts.push("the practice record");
  return `${parts.join(", ")} and ${count(solved.length, "solved exercise")}`;
}

/** What to say of a file that has been taken in. */
function report(all, reader, book) {
  const cells = all.filter(({ place }) => !place.name.endsWith(work.PAST));
  const current = cells.filter(({ place }) => isInBook(book, place));
  const gone = cells.length - current.length;
  const sentences = [`Imported ${summary(current)}.`];
  if (reader) sentences.push(`The name in the file is ${reader}.`);
  if (gone) {
    sentences.push(`My work also lists ${count(gone, "cell")} that the book no longer has.`);
  }
  if (isAtRisk()) sentences.push(NOT_STORED);
  return sentences.join(" ");
}

async function importFile(file, say) {
  let found;
  try {
    found = await fromFile(file);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    say(`${error.message} Nothing was changed.`);
    return;
  }
  const { cells, reader } = found;
  const book = await bookCells;
  const different = cells.filter(clashes);
  const chosen = different.length ? await choose(different) : [];
  if (!chosen) {
    say("Nothing was imported.");
    return;
  }
  const undoWork = takeIn(cells, chosen);
  const givesName = reader && !storage.read(work.READER_NAME);
  if (givesName) storage.write(work.READER_NAME, reader);
  const undo = () => {
    undoWork();
    if (givesName) storage.write(work.READER_NAME, null);
    say("Your work is as it was before you brought in that file.");
  };
  say(report(cells, reader, book), button("Undo", undo));
}

/** Return the two buttons, the place where Import reports, and why they matter. */
export function transferControls() {
  const message = element("p", { class: "transfer-message", role: "status", tabindex: "-1" });
  const say = (...content) => keepFocus(message, () => message.replaceChildren(...content));
  const picker = element("input", { type: "file", accept: ".json,application/json" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    picker.value = "";
    if (file) await importFile(file, say);
  });
  const importButton = button("Import", () => picker.click());
  return [
    element("span", { class: "transfer" }, exportButton(), importButton),
    message,
    element("p", { class: "transfer-warning" }, WARNING),
  ];
}
