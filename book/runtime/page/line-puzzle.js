// "Put the lines in order", under an exercise. It runs by itself and has a record of its
// own, so nothing that is done there can change the exercise's code, verdict or badge.
import { SECONDS } from "./cell.js";
import { button } from "./dom.js";
import { Output } from "./output.js";
import * as python from "./python.js";
import * as work from "./work.js";

const SHOW = "Put the lines in order";
const HIDE = "Hide the lines";
const COMING = "The lines appear here when Python is ready.";

class LinePuzzle {
  #button = button(SHOW, () => this.#toggle());
  #source;
  #output;
  #open = false;
  #making = false;

  constructor(exercise, node) {
    const name = exercise + work.LINES;
    const given = [exercise, node.dataset.code].map((text) => JSON.stringify(text)).join(", ");
    this.#source = `from steppingstones._exercises.puzzling import line_puzzle
line_puzzle(${given})`;
    node.append(this.#button);
    this.#output = new Output(node, name, "puzzle-output");

    python.events.addEventListener("restart", () => {
      if (!this.#output.hasWidgets) return;
      this.#output.dropWidgets();
      if (this.#open) this.#make();
    });
  }

  #toggle() {
    this.#open = !this.#open;
    this.#button.textContent = this.#open ? HIDE : SHOW;
    this.#output.element.hidden = !this.#open;
    if (this.#open && !this.#output.hasWidgets && !this.#making) this.#make();
  }

  async #make() {
    const { id } = this.#output;
    const cells = [{ id, source: this.#source, original: this.#source }];
    this.#making = true;
    this.#output.replace();
    this.#output.note(COMING);
    this.#output.begin();
    const request = { type: "run", cell: id, cells, seconds: SECONDS, lecturing: false };
    const result = await python.submit(request, this.#output);
    await this.#output.end({ keep: false });
    this.#output.explain(result);
    this.#making = false;
  }
}

/** The build gives an exercise a puzzle only if the page has its worked solution. */
export function offerPuzzle(exercise) {
  const node = exercise.node.querySelector(".line-puzzle");
  if (node) new LinePuzzle(exercise.id, node);
}
