// A cell of the reader's own, under an exercise. It sees the cells above it, and no
// other cell sees it, so nothing tried there can change a verdict.
import { button, element } from "./dom.js";
import { LessonCell } from "./lesson.js";
import { cells, page } from "./site.js";
import * as storage from "./storage.js";
import * as work from "./work.js";

function addCell(id, exercise) {
  const code = element("div", { class: "highlight" }, element("pre", {}, "\n"));
  const node = element(
    "div",
    { id: `cell-${id}`, class: "cell runnable" },
    element("p", { class: "cell-note" }, "A cell of your own. It can use the code above it."),
    element("div", { class: "cell_input" }, code),
  );
  exercise.node.after(node);
  const about = { id, source: "", tags: [], uses: [] };
  const cell = new LessonCell(about, node);
  const below = cells.findIndex((each) => each.id === exercise.id) + 1;
  cell.neighbours = [...cells.slice(0, below), about, ...cells.slice(below)];
  return cell;
}

/** The cell appears when it is asked for, or when there is work saved in it. */
export function offerOwnCell(exercise) {
  const name = exercise.id + work.OWN;
  let cell;
  const show = () => {
    cell ??= addCell(name, exercise);
    adder.hidden = true;
    return cell;
  };
  const adder = button("Add a cell", () => show().focus());
  const showIfUsed = () => {
    const place = { page, name };
    if (work.isOwn(work.saved(place)) || work.past(place).length > 0) show();
  };
  exercise.bar.append(adder);
  storage.events.addEventListener("change", showIfUsed);
  showIfUsed();
}
