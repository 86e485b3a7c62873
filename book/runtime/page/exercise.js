// An exercise's cell. What it says is read from its record, so it is true of the code
// and the drawing that the cell holds.
import { Cell, notebook, SECONDS } from "./cell.js";
import { withCheck, withoutCheck } from "./check-line.js";
import { button, element, keepFocus, setChanged, whenNear } from "./dom.js";
import { cells, page } from "./site.js";
import { standInsFor } from "./stand-in.js";
import * as work from "./work.js";

const NOTES = {
  claimed: "Marked as solved in work that you saved or imported. Run it to check it here.",
  outdated: "A cell that this answer uses has changed. Run it to check it again.",
};
const BOARD_COMING = "Its controls appear when Python has started.";
const BOARD_NEEDS_RUN = "Run this cell to go on working.";
const NEAR_PIXELS = 300;

const sketchCall = (code) => code.match(/\b(?:sketch|build_proof)\(.*?\) *$/ms)?.[0];

export class ExerciseCell extends Cell {
  #shown; // The record that the output agrees with, in short.
  #builtVerdict;
  #standInFor;
  #offers = {
    steps: button("Step through it", () => this.#open("Step through it")),
    growth: button("How does my code grow?", () => this.#open("How does my code grow?")),
  };
  #onPaper = element("div", { class: "paper-code" });
  #waiting = false;
  #waking = false;

  constructor(about, node) {
    super(about, node);
    this.#builtVerdict = this.#verdicts.at(-1)?.outerHTML;
    this.#standInFor = standInsFor(this.output.element);
    this.output.holdPlace("A place for your answer. Its controls appear when Python has started.");
    this.output.onMarkup = () => {
      // A verdict is saved as it arrives, since the run may go on, or the reader may leave.
      if (this.running && this.#verdicts.length > 0) this.#saveVerdict([]);
    };
    this.bar.before(this.#onPaper);
    this.#follow({ replaced: true });
  }

  get #verdicts() {
    const all = [...this.output.element.querySelectorAll(".check")];
    return all.filter(({ dataset }) => dataset.exercise === this.id);
  }

  get #record() {
    return JSON.stringify([work.standing(this.place), work.basisNow(page, [this.id])]);
  }

  followSaved() {
    const replaced = super.followSaved();
    this.#follow({ replaced });
    return replaced;
  }

  /** `replaced` means that the code has come from elsewhere, and was not typed here. */
  #follow({ replaced }) {
    setChanged(this.#onPaper, { textContent: withoutCheck(this.source) });
    if (this.running) return;
    if (replaced || this.#shown !== this.#record) {
      this.#shown = this.#record;
      this.#showStanding({ replaced });
      this.update();
    }
    this.#offerSteps();
    if (replaced) this.#wakeWhenNear();
  }

  #showStanding({ replaced }) {
    const { state, html } = work.standing(this.place);
    const keepsBoard = !replaced && this.output.sketch;
    if (state === "untouched" && !keepsBoard) {
      this.showBuilt();
      this.#wakeWhenNear();
      return;
    }
    this.ranSource = state === "unjudged" ? undefined : this.source;
    const { drawing } = work.saved(this.place);
    if (state === "unjudged" && !replaced && (keepsBoard || drawing === null)) {
      this.#withdrawVerdict();
      return;
    }
    if (keepsBoard) {
      this.output.keepSketch();
    } else {
      this.output.replace(...(drawing === null ? [] : [this.#standInFor(drawing)]));
      if (sketchCall(this.source)) this.output.note(this.#canWake ? BOARD_COMING : BOARD_NEEDS_RUN);
      this.#wakeWhenNear();
    }
    const verdict = state === "untouched" ? this.#builtVerdict : html;
    if (verdict) this.output.show({ form: "html", html: verdict });
    if (NOTES[state]) this.output.note(NOTES[state]).classList.add("standing");
  }

  /** What was printed, an error or a failure stays in view while the code is mended. */
  #withdrawVerdict() {
    this.output.element.querySelector(".standing")?.remove();
    if (this.#verdicts.every(({ dataset }) => dataset.state === "failed")) return;
    if (this.output.sketch) this.output.keepSketch();
    else this.output.dropWidgets();
    for (const verdict of this.#verdicts) verdict.remove();
  }

  /** Saved code never runs by itself. But the book's code makes the same board, unless
   *  the reader has changed the call that makes it. */
  get #canWake() {
    const call = sketchCall(this.original);
    return call !== undefined && call === sketchCall(this.source);
  }

  #wakeWhenNear() {
    if (this.#waiting || !this.#canWake) return;
    this.#waiting = true;
    whenNear(this.node, NEAR_PIXELS, async () => {
      await this.#wake();
      this.#waiting = false;
    });
  }

  async prepareForPaper() {
    if (work.saved(this.place).drawing === null) return;
    await this.#wake();
    await this.untilDrawn();
  }

  async #wake() {
    if (this.running || this.output.sketch || !this.#canWake) return;
    const unjudged = (id, _saved, original) => (id === this.id ? withoutCheck(original) : original);
    this.#waking = true;
    await this.execute(notebook(cells, unjudged), SECONDS, { keep: true });
    this.#waking = false;
  }

  widgetsLost() {
    // After this cell's own run, the reason for the restart has to stay in view.
    const canWake = this.#canWake && !this.running;
    const { drawing } = work.saved(this.place);
    if (this.output.sketch && drawing !== null)
      this.output.sketch.before(this.#standInFor(drawing));
    if (this.output.sketch && !canWake) super.widgetsLost();
    this.output.dropWidgets();
    this.#offerSteps();
    if (canWake) this.#wakeWhenNear();
  }

  /** A verdict that was not given in this Python has no buttons, until the cell is run. */
  #offerSteps() {
    const box = this.output.element;
    const live = box.querySelector(".widget-host .step-through");
    for (const [kind, offer] of Object.entries(this.#offers)) {
      const wanted = this.#verdicts.some((verdict) => kind in verdict.dataset);
      if (!wanted || live || this.ranSource !== this.source) {
        keepFocus(box, () => offer.remove());
      } else if (!offer.isConnected) {
        (box.querySelector(".step-through") ?? box).append(offer);
      }
    }
  }

  async #open(label) {
    await this.run();
    const buttons = [
      ...this.output.element.querySelectorAll(".widget-host .step-through > button"),
    ];
    buttons.find((live) => live.textContent.trim() === label)?.click();
  }

  run(seconds) {
    const whole = withCheck(this.source, this.original, this.id);
    if (whole !== this.source && !this.running) work.edit(this.place, whole);
    return super.run(seconds);
  }

  #saveVerdict(uses) {
    const verdict = this.#verdicts.at(-1);
    work.noteCheck(this.place, {
      basis: this.basisOfRun([this.id, ...uses]),
      passed: verdict?.dataset.state === "passed",
      html: verdict?.outerHTML ?? "",
    });
  }

  ran({ outcome, uses = [] }) {
    this.#shown = undefined;
    if (this.#waking || outcome === "unavailable") return;
    const cutShort = outcome === "stopped" && this.#verdicts.length === 0;
    if (!cutShort) this.#saveVerdict(uses);
    // What the run printed stays, unless the work changed meanwhile or a badge needs its verdict.
    const unchanged = work.holds(page, this.basisOfRun([this.id, ...uses]));
    if (unchanged && !(cutShort && work.isSolved(this.place))) this.#shown = this.#record;
  }
}
