// "Print", at the top of a chapter: the chapter itself, or one of its sheets.
import { form, openDialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { exerciseTitles, makeSheet, SHEETS } from "./sheets.js";

const CHAPTER = { name: "Chapter", about: "As you have it now, without hints or solutions." };
const AS_PDF = "For a PDF, choose “Save as PDF” in the window that opens.";
const DRAWING = "Python is drawing your work for the paper.";

function option(type, checked, ...label) {
  const input = element("input", { type, name: type });
  input.checked = checked;
  return { input, label: element("label", {}, input, ...label) };
}

// A choice lasts until the dialog is closed, since a phone goes on laying out
// its pages after it has said that printing is over.
function open(article, built, prepare) {
  const { title } = document;
  const ready = prepare();
  const offered = [CHAPTER, ...SHEETS.filter(({ needs }) => built.querySelector(needs))];
  const kinds = offered.map((kind) =>
    option(
      "radio",
      kind === CHAPTER,
      element("b", {}, kind.name),
      " ",
      element("span", {}, kind.about),
    ),
  );
  const exercises = exerciseTitles(built).map((text) => option("checkbox", true, text));
  const room = option("checkbox", true, "Leave room to write");
  const labels = (options) => options.map(({ label }) => label);
  const which = element("fieldset", { hidden: "" }, element("legend", {}, "Exercises"));
  which.append(...labels(exercises), room.label);

  const show = (kind) => {
    document.getElementById("sheet")?.remove();
    document.title = title;
    which.hidden = kind === CHAPTER;
    room.label.hidden = !kind.hasRoom;
    if (kind === CHAPTER) return;
    const chosen = exercises.map(({ input }) => input.checked);
    const sheet = makeSheet(kind, built, { chosen, room: room.input.checked });
    article.prepend(sheet);
    document.title = sheet.firstChild.textContent; // The title names the PDF.
  };
  const group = element(
    "div",
    { role: "radiogroup", "aria-label": "What to print" },
    ...labels(kinds),
  );
  const advice = element("p", { role: "status" }, AS_PDF);
  const content = form([group, which, advice], "Print", async () => {
    if (!document.getElementById("sheet")) {
      advice.textContent = DRAWING;
      await ready;
      advice.textContent = AS_PDF;
    }
    if (content.isConnected) print();
  });
  content.addEventListener("change", () =>
    show(offered[kinds.findIndex(({ input }) => input.checked)]),
  );
  openDialog("Print", content).addEventListener("close", () => show(CHAPTER));
}

/** Call this before any cell shows the reader's work. `prepare` gets that ready for paper. */
export function offerPrinting(article, prepare) {
  const built = article.querySelector("section").cloneNode(true);
  const opener = button("Print", () => open(article, built, prepare), {
    "aria-haspopup": "dialog",
  });
  document.querySelector(".btn-download-pdf-button")?.closest("li").remove();
  document.querySelector(".article-header-buttons")?.prepend(opener);
}
