// Work that no cell shows: earlier versions, and cells that the book no longer has.
import { bookCells, describePlace, isInBook } from "./book.js";
import { button, element, keepFocus } from "./dom.js";
import { readable } from "./drawings.js";
import * as storage from "./storage.js";
import * as work from "./work.js";

const GONE = "They were cut or moved. What you saved in them is kept here, and in every export.";
const EARLIER = "Reset or Import set these aside. They are kept in this browser, but not exported.";
const MOST_ROWS = 12;

function copyable(label, text) {
  const rows = Math.min(text.split("\n").length + 1, MOST_ROWS);
  const box = element("textarea", { readonly: "", wrap: "off", rows, "aria-label": label }, text);
  const copy = button(`Copy the ${label.toLowerCase()}`, () => {
    box.select();
    // Unlike navigator.clipboard, this works on plain HTTP too.
    document.execCommand("copy");
  });
  return [box, copy];
}

function entry(place, { code, drawing }, ...more) {
  const fold = element("details", {}, element("summary", {}, describePlace(place)));
  if (code !== null) fold.append(...copyable("Code", code));
  if (drawing !== null) fold.append(...copyable("Drawing", readable(drawing)));
  fold.append(...more);
  return fold;
}

/** Return a list that follows the saved work for as long as it is in the page. */
function list(name, title, about, entries) {
  const box = element("div", { class: `out-of-sight ${name}`, tabindex: "-1" });
  const fill = async () => {
    const found = entries(await bookCells);
    if (!box.isConnected) storage.events.removeEventListener("change", fill);
    box.hidden = found.length === 0;
    keepFocus(box, () => {
      box.replaceChildren(element("h3", {}, title), element("p", {}, about), ...found);
    });
  };
  storage.events.addEventListener("change", fill);
  fill();
  return box;
}

export const leftBehind = () =>
  list("left-behind", "Cells that the book no longer has", GONE, (book) =>
    work
      .everything()
      .filter(({ place }) => !isInBook(book, place))
      .map(({ place, work: saved, solved }) =>
        entry(place, saved, ...(solved ? [element("p", {}, "Solved.")] : [])),
      ),
  );

export const earlierVersions = () =>
  list("earlier", "Earlier versions", EARLIER, () =>
    work.places().flatMap((place) =>
      work.past(place).map((version) =>
        entry(
          place,
          version,
          button("Bring this back", () => work.bringBack(place, version)),
        ),
      ),
    ),
  );
