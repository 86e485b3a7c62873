// An exercise's drawing in words, until Python has drawn it. Paper may get no more than this.
import { element } from "./dom.js";
import { entriesOf, readable } from "./drawings.js";

/** Return a function from a drawing to its stand-in. `built` holds the board as it was built. */
export function standInsFor(built) {
  const cards = [...built.querySelectorAll(".proof-board [data-line]")];
  const sentences = new Map(cards.map((card) => [card.dataset.line, card.textContent.trim()]));
  return (drawing) => {
    const [letters] = Object.values(entriesOf(drawing) ?? {});
    const box = element("div", { class: "output stand-in" });
    if (sentences.size && typeof letters === "string") {
      box.append(...[...letters].map((each) => element("p", {}, sentences.get(each) ?? each)));
    } else {
      box.append(element("pre", { tabindex: "0" }, readable(drawing)));
    }
    return box;
  };
}
