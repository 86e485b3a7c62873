// One runnable cell: its code, its buttons and its output.
import { announce, inWords } from "./announce.js";
import { button, element, setChanged, whenNear } from "./dom.js";
import { Output } from "./output.js";
import * as python from "./python.js";
import { cells, page } from "./site.js";
import * as storage from "./storage.js";
import * as synced from "./synced.js";
import * as work from "./work.js";

// The book's own code is known to end, even if a slow phone takes its time.
export const SECONDS = { edited: 15, book: 180 };
const PATIENT = { edited: 180, book: 180 };
// By the reason for which the next version was set aside.
const UNDO = { reset: "Undo reset", choice: "Undo choice", undo: "Redo" };
const MOST_FRAMES = 1800; // About half a minute.
const NEAR_PIXELS = { editor: 1500, python: 300 };

/** Cells as Python wants them. `choose` may pass over the reader's code. */
export function notebook(listed, choose = (_id, saved) => saved) {
  return listed.map(({ id, source, tags }) => {
    const { code } = work.saved({ page, name: id });
    return {
      id,
      original: source,
      source: choose(id, code ?? source, source),
      exercise: tags.includes("starter"),
    };
  });
}

/** Tells of each "run" that the reader asked for, with its result as the detail. */
export const events = new EventTarget();

export class Cell {
  #editor;
  #loading;
  #plain;
  #basisOfRun = [];
  running = false;
  /** The cells among which this one runs. */
  neighbours = cells;

  constructor({ id, source }, node) {
    this.id = id;
    this.place = { page, name: id };
    this.original = source;
    this.source = work.saved(this.place).code ?? source;
    this.node = node;
    this.output = new Output(node, id);
    this.ranSource = source;

    this.runButton = button("Run", () => (this.running ? python.stop(this.output) : this.run()));
    this.runButton.classList.add("run");
    this.resetButton = button("Reset", () => work.reset(this.place));
    this.undoButton = button("", () => work.bringBack(this.place, work.past(this.place).at(-1)));
    this.hint = element("span", { class: "cell-hint" });
    const keys = element(
      "span",
      { class: "cell-keys", id: `keys-${id}` },
      "Shift+Enter runs. Esc then Tab leaves.",
    );
    const input = node.querySelector(".cell_input");
    this.bar = element("div", { class: "cell-bar" });
    this.bar.append(this.runButton, this.resetButton, this.undoButton, this.hint, keys);
    input.append(this.bar);
    // Until the editor comes, this is what is shown and printed.
    this.#plain = input.querySelector("pre");
    if (this.source !== source) this.#plain.textContent = this.source;
    this.update();

    const addEditor = () => this.#withEditor();
    whenNear(input, NEAR_PIXELS.editor, addEditor);
    // Tab can leap farther than that.
    addEventListener("keydown", ({ key }) => {
      if (key === "Tab") addEditor();
    });
    whenNear(input, NEAR_PIXELS.python, python.start);
    python.events.addEventListener("change", () => {
      this.runButton.disabled = python.state() === "failed";
    });
    python.events.addEventListener("restart", () => {
      if (this.output.hasWidgets) this.widgetsLost();
    });
    storage.events.addEventListener("change", () => this.followSaved());
    if (this.source !== source) node.querySelector("details.fold")?.setAttribute("open", "");
  }

  /** Return a note that the output is out of date, with a button to run the cell. */
  behindNote(text) {
    const again = button("Bring it up to date", () => this.run());
    return element("p", { class: "run-note behind-note" }, text, again);
  }

  #withEditor() {
    this.#loading ??= this.#addEditor(this.node.querySelector(".cell_input"));
    return this.#loading;
  }

  async focus() {
    await this.#withEditor();
    this.#editor?.focus();
  }

  async #addEditor(input) {
    const loaded = await import("./editor.js").catch(() => undefined);
    if (!loaded) {
      this.hint.replaceWith(
        element("span", { class: "cell-hint" }, "The editor did not load. Reload to edit."),
      );
      return;
    }
    this.#editor = loaded.createEditor({
      source: this.source,
      label: `Python code: ${this.id.replaceAll("-", " ")}`,
      describedBy: `keys-${this.id}`,
      onChange: (text) => this.#typed(text),
      onRun: () => this.run(),
    });
    const hadFocus = input.firstElementChild.contains(document.activeElement);
    input.firstElementChild.replaceWith(this.#editor.element);
    if (hadFocus) this.#editor.focus();
  }

  #typed(text) {
    if (text === this.source) return;
    this.source = text;
    work.edit(this.place, text === this.original ? null : text);
  }

  /** Catch up with a reset, an import or another tab. Say whether the code changed. */
  followSaved() {
    const text = work.saved(this.place).code ?? this.original;
    const replaced = text !== this.source;
    if (replaced) {
      this.source = text;
      this.#plain.textContent = text;
      this.#editor?.replace(text);
      if (text === this.original && this.ranSource !== text && !this.running) this.showBuilt();
    }
    this.update();
    return replaced;
  }

  update() {
    const edited = work.isOwn(work.saved(this.place));
    const behind = this.source !== this.ranSource && !this.running;
    setChanged(this.node.dataset, { state: this.running ? "running" : "idle" });
    this.node.classList.toggle("behind", behind);
    setChanged(this.runButton, { textContent: this.running ? "Stop" : "Run" });
    const earlier = work.past(this.place).at(-1);
    const focused = document.activeElement;
    setChanged(this.resetButton, { hidden: !edited });
    setChanged(this.undoButton, {
      hidden: !earlier,
      textContent: UNDO[earlier?.why] ?? "Undo change",
    });
    // Each of the two can put itself away, and then the other takes the focus.
    if (focused === this.resetButton && !edited) this.undoButton.focus();
    if (focused === this.undoButton && !earlier) this.resetButton.focus();
    setChanged(this.hint, { textContent: behind ? "Edited, not yet run" : "" });
  }

  showBuilt() {
    this.output.restore();
    this.ranSource = this.original;
    this.update();
  }

  widgetsLost() {
    this.output.dropWidgets();
    this.output.note("Python was restarted. Run this cell again to bring back its controls.");
  }

  /** Run the cell, after those it needs. With `keep`, no output leaves the old one. */
  async execute(cells, seconds, { keep = false } = {}) {
    if (this.running) return undefined;
    this.running = true;
    this.ranSource = cells.find(({ id }) => id === this.id).source;
    this.#basisOfRun = work.basisNow(
      page,
      cells.map(({ id }) => id),
    );
    this.update();
    this.output.begin();
    const lecturing = "lecture" in document.documentElement.dataset;
    const request = { type: "run", cell: this.id, cells, seconds, lecturing };
    const result = await python.submit(request, this.output, () => {
      this.#basisOfRun = work.withDrawingsNow(page, this.#basisOfRun);
    });
    await this.output.end({ keep: keep || result.outcome === "unavailable" });
    this.ran(result);
    this.running = false;
    this.followSaved();
    return result;
  }

  /** The work that some cells held when the latest run began. */
  basisOfRun(names) {
    return this.#basisOfRun.filter(({ name }) => names.includes(name));
  }

  /** Wait for any run to end, and for its board, which is drawn a moment later. */
  async untilDrawn() {
    const hasBoard = () => this.output.element.querySelector(".widget-host .explorer-picture > *");
    const isBusy = () => this.running || (this.output.hasWidgets && !hasBoard());
    for (let frames = 0; frames < MOST_FRAMES && isBusy(); frames += 1) {
      await new Promise(requestAnimationFrame);
    }
  }

  /** Resolves when the cell shows the reader's drawing as well as it can. */
  async prepareForPaper() {}

  /** Called as each run ends. */
  ran(_result) {}

  /** Bring the result into view, unless the reader has gone on to something else. */
  #showResult() {
    const { top, bottom } = this.node.getBoundingClientRect();
    if (!this.node.contains(document.activeElement) || bottom < 0 || top > innerHeight) return;
    const said = this.output.element.querySelectorAll(".check, .explanation");
    const result = [...said].at(-1) ?? this.output.element.firstElementChild;
    result?.scrollIntoView({ block: "nearest" });
  }

  async run(seconds = SECONDS) {
    this.node.dispatchEvent(new Event("run", { bubbles: true }));
    for (const kind of ["view", "upload"]) synced.forget(this.id, kind);
    const result = await this.execute(notebook(this.neighbours), seconds);
    if (!result) return;
    const couldWait = result.outcome === "timeout" && result.seconds < PATIENT.edited;
    this.output.explain(
      result,
      ...(couldWait ? [button("Allow three minutes", () => this.run(PATIENT))] : []),
    );
    this.#showResult();
    events.dispatchEvent(new CustomEvent("run", { detail: result }));
    if (result.outcome === "ok") announce(`Finished. ${inWords(this.output.element)}`);
  }
}
