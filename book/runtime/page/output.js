// The area under a cell. It shows the built output until a run replaces it.
import { element, keepFocus } from "./dom.js";
import { describe } from "./outcomes.js";

const CAPPED = "That is as much output as one run can show. The rest is left out.";
const CONTROLS = ".widget-host :is(input, select, button:enabled, .noUi-handle, [data-touch])";
const TEXT_CLASSES = {
  stdout: "stream",
  stderr: "stderr",
  value: "text_plain",
  error: "traceback",
};

function textBlock(form, text) {
  const pre = element("pre", { tabindex: "0" }, text);
  const block = element(
    "div",
    { class: `output ${TEXT_CLASSES[form]}` },
    element("div", { class: "highlight" }, pre),
  );
  block.dataset.form = form;
  return block;
}

export class Output {
  /** Called after each piece of markup from Python is added, before it can be seen. */
  onMarkup = () => {};
  #built;
  #stale = false;
  #widgets;
  #views = [];
  #drawing = [];

  constructor(cell, id, kind = "cell_output") {
    this.id = id;
    this.element =
      cell.querySelector(`.${kind}`) ?? cell.appendChild(element("div", { class: kind }));
    this.element.tabIndex = -1;
    this.#built = [...this.element.childNodes];
  }

  get hasWidgets() {
    return this.element.querySelector(".widget-host") !== null;
  }

  /** The output that holds a live sketch or proof, if there is one. */
  get sketch() {
    const board = this.element.querySelector(".widget-host :is(.sketch, .proof-board)");
    return board?.closest(".widget-host");
  }

  /** Give Tab a place to stop at until there are widgets. */
  holdPlace(label) {
    const waiting = this.element.querySelector(".explorer");
    for (const [name, value] of Object.entries({ tabindex: 0, role: "group", "aria-label": label }))
      waiting?.setAttribute(name, value);
  }

  /** Replace everything. Jupyter's views must be told before they leave the page. */
  replace(...nodes) {
    this.dropWidgets();
    keepFocus(this.element, () => this.element.replaceChildren(...nodes));
  }

  dropWidgets() {
    keepFocus(this.element, () => {
      for (const view of this.#views.splice(0)) view.remove();
      for (const host of this.element.querySelectorAll(".widget-host")) host.remove();
    });
  }

  /** Take away all but a sketch, in which the reader may be at work. */
  keepSketch() {
    const { sketch } = this;
    keepFocus(this.element, () => {
      for (const view of this.#views) if (!sketch.contains(view.el)) view.remove();
      this.#views = this.#views.filter((view) => sketch.contains(view.el));
      for (const node of [...this.element.children]) if (node !== sketch) node.remove();
    });
  }

  /** Put a note above the output, or take it away. */
  toggleNote(note, wanted) {
    if (!wanted) keepFocus(this.element, () => note.remove());
    else if (!note.isConnected) this.element.prepend(note);
  }

  /** Go back to what the page was built with. */
  restore() {
    this.#widgets?.closeOwnedBy(this);
    this.replace(...this.#built);
  }

  /** Expect a new run. The old output stays until there is something to replace it. */
  begin() {
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
    // An explorer's opening picture stands in for it meanwhile.
    if (this.hasWidgets && this.#built.some((node) => node.querySelector?.(".explorer"))) {
      this.replace(...this.#built);
    }
    this.dropWidgets();
    this.#widgets?.closeOwnedBy(this);
    this.#stale = true;
  }

  #add(node) {
    if (this.#stale) this.replace();
    this.#stale = false;
    if (node) this.element.append(node);
  }

  /** Show one output message from Python. */
  show({ form, text, html, model }) {
    const last = this.#stale ? null : this.element.lastElementChild;
    if (form === "clear") {
      this.#stale = true;
      this.#add();
    } else if (form === "capped") {
      this.note(CAPPED);
    } else if (form === "widget") {
      this.#drawWidget(model);
    } else if (form === "html") {
      this.#add(Object.assign(element("div", { class: "output text_html" }), { innerHTML: html }));
      this.onMarkup();
    } else if (form.startsWith("std") && last?.dataset.form === form) {
      last.querySelector("pre").append(text);
    } else {
      this.#add(textBlock(form, text));
    }
  }

  #drawWidget(model) {
    const host = element("div", { class: "output widget-host" });
    this.#add(host);
    this.#drawing.push(
      import("./widgets.js").then(async (widgets) => {
        this.#widgets = widgets;
        this.#views.push(await widgets.draw(model, host));
      }),
    );
  }

  note(...content) {
    const note = element("p", { class: "run-note" }, ...content);
    this.#add(note);
    return note;
  }

  /** Say what went wrong, if anything, in place of what last went wrong. */
  explain(result, ...actions) {
    for (const old of this.element.querySelectorAll(".explanation")) {
      keepFocus(this.element, () => old.remove());
    }
    const words = describe(result, this.id);
    if (!words.length && !result.text) return;
    const explanation = element("div", { class: "explanation", role: "alert" });
    explanation.classList.toggle("of-control", result.control === true);
    if (words.length) explanation.append(element("p", { class: "run-note" }, ...words, ...actions));
    if (result.text) explanation.append(textBlock("error", result.text));
    this.element.append(explanation);
  }

  /** Close a run. With `keep`, a run that showed nothing leaves the old output. */
  async end({ keep }) {
    if (keep) this.#stale = false;
    this.#add();
    await Promise.allSettled(this.#drawing.splice(0));
    // A box draws its children just after itself; hold the height until then.
    await new Promise((resolve) => setTimeout(resolve));
    this.element.style.minHeight = "";
    if (document.activeElement === this.element) {
      this.element.querySelector(CONTROLS)?.focus({ preventScroll: true });
    }
  }
}
