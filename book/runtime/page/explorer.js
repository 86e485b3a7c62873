// A cell that runs by itself when the reader comes near, to bring its picture to life.
import { Cell, events, notebook, SECONDS } from "./cell.js";
import { button, element, whenNear } from "./dom.js";
import * as python from "./python.js";
import { cells, page } from "./site.js";
import * as storage from "./storage.js";
import * as synced from "./synced.js";
import * as work from "./work.js";

const NEAR_PIXELS = 300;
const SETTLE_MS = 300;
const BEHIND = "This explorer was made from other code than the page now holds.";
const OPENING = "This is the book's opening picture, without your changes.";

// Saved or imported code never runs by itself: only what the reader has run already.
const approved = new Map();
events.addEventListener("run", ({ detail: { outcome, basis } }) => {
  if (outcome !== "ok") return;
  for (const [id, source, only] of basis) if (only === null) approved.set(id, source);
});

function asApproved() {
  return notebook(cells, (id, saved, original) => {
    if (saved === original) return original;
    return approved.get(id) ?? original;
  });
}

export class ExplorerCell extends Cell {
  #basis; // The code that made it: undefined until it has run, and null if Python gave none.
  #timer;
  #waiting = false;
  #asBuilt;
  #opening = element("p", { class: "run-note" }, OPENING);
  #note = this.behindNote(BEHIND);

  constructor(about, node) {
    super(about, node);
    this.output.holdPlace("An explorer. Its controls appear when Python has started.");
    this.#asBuilt = work.basisAsBuilt([this.id, ...about.uses]);
    this.#labelOpening();
    this.#wakeWhenNear();
    storage.events.addEventListener("change", () => this.#compareSoon());
    events.addEventListener("run", () => this.#compareSoon());
  }

  get #differsFromBuilt() {
    return work.saved(this.place).drawing !== null || !work.holds(page, this.#asBuilt);
  }

  /** Until it is live, it may be printed or read with a picture that is not the reader's. */
  #labelOpening() {
    const built = this.output.element.querySelector(".text_html > .explorer") !== null;
    this.output.toggleNote(this.#opening, built && this.#differsFromBuilt);
  }

  followSaved() {
    const replaced = super.followSaved();
    if (!this.running) this.#labelOpening();
    return replaced;
  }

  #wakeWhenNear() {
    if (this.#waiting) return;
    this.#waiting = true;
    whenNear(this.output.element, NEAR_PIXELS, () => {
      this.#waiting = false;
      if (this.#basis === undefined) this.#wake();
    });
  }

  async #wake() {
    // If a control brought Python down, the reason stays in view after the restart.
    const reason = this.output.element.querySelector(".explanation.of-control");
    const result = await this.execute(asApproved(), SECONDS, { keep: true });
    if (!result || result.outcome === "unavailable") return;
    if (result.outcome !== "ok") {
      this.output.explain(
        result,
        button("Start again", () => this.#wake()),
      );
      return;
    }
    if (reason) this.output.element.append(reason);
  }

  async prepareForPaper() {
    if (!this.#differsFromBuilt) return;
    if (this.#basis === undefined) await this.#wake();
    await this.untilDrawn();
  }

  ran({ basis }) {
    this.#basis = basis ? JSON.stringify(basis) : null;
    this.#compareSoon();
  }

  #compareSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#compare(), SETTLE_MS);
  }

  /** Follow the code that the reader has run, and own up to any that they have not. */
  async #compare() {
    const made = this.#basis;
    if (this.running || !made) return;
    const differs = async (listed) => {
      const { basis } = await python.submit({ type: "plan", cell: this.id, cells: listed });
      return basis !== undefined && JSON.stringify(basis) !== made;
    };
    const behind = await differs(notebook(cells));
    const canFollow = await differs(asApproved());
    if (this.running || made !== this.#basis) return;
    this.output.toggleNote(this.#note, behind);
    if (!canFollow) return;
    // The puzzle is a new one, but an uploaded file is still wanted.
    synced.forget(this.id, "view");
    this.#basis = undefined;
    this.#wakeWhenNear();
  }

  showBuilt() {
    super.showBuilt();
    this.#basis = undefined;
    this.#labelOpening();
    this.#wakeWhenNear();
  }

  widgetsLost() {
    this.showBuilt();
  }
}
