// The lecture view, at ?present: the chapter's own live parts, one to a screen.
import { announce } from "./announce.js";
import { button, element } from "./dom.js";
import * as python from "./python.js";
import { slidesIn } from "./slides.js";

const LARGEST = 3.4;
// The widths at which a slide may be laid out, before it is enlarged to fill the screen.
const WIDTHS = [1100, 1030, 960, 880, 800, 720, 640, 560];
const SCROLLING_PENALTY = 0.3;
const CLICKER = { PageDown: 1, PageUp: -1 };
const ARROWS = { ArrowRight: 1, ArrowDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1 };

/** Lay a slide out. Return the `scale` that then fills the room, and a `mark` for how it reads. */
function tryLayout(slide, room, { width, beside }) {
  slide.style.width = `${width}px`;
  slide.classList.toggle("beside", beside);
  const scrolls = (box) => box.scrollWidth > box.clientWidth + 1 && box.clientWidth > 1;
  const fits = ![slide, ...slide.querySelectorAll("pre, .cm-scroller, [tabindex]")].some(scrolls);
  // A drawing that has had to shrink is that much smaller in the end.
  const shrunk = [...slide.querySelectorAll("svg[width]")].map(
    (svg) => svg.clientWidth / svg.width.baseVal.value || 1,
  );
  const scale = Math.min(room.clientWidth / width, room.clientHeight / slide.offsetHeight);
  const enlarged = Math.min(scale, LARGEST);
  const size = enlarged * Math.min(1, ...shrunk);
  return { scale: enlarged, mark: fits ? size : size * SCROLLING_PENALTY };
}

class Lecture {
  #stops; // Each slide has one, and one more for each step that it holds back.
  #at;
  #scale;
  #clicks = Promise.resolve(); // Each press of the clicker waits for the one before.

  constructor(article) {
    const slides = slidesIn(article).map((slide) => ({
      ...slide,
      box: element("div", { class: `slide slide-${slide.kind}`, hidden: "" }, ...slide.parts),
    }));
    this.#stops = slides.flatMap((slide, index) =>
      Array.from({ length: (slide.steps ?? 0) + 1 }, (_, step) => ({
        slide,
        step,
        page: index + 1,
      })),
    );
    this.room = element("div", { class: "room", tabindex: "-1" }, ...slides.map(({ box }) => box));
    this.heading = element("span", { class: "lecture-heading" });
    this.count = element("span");
    this.leave = element("a", {}, "Leave");
    const bar = element(
      "nav",
      { "aria-label": "Lecture" },
      this.heading,
      button("Previous", () => this.#go(this.#at - 1)),
      this.count,
      button("Onward", () => this.#go(this.#at + 1)),
      this.leave,
    );
    document.body.prepend(element("main", { class: "lecture bd-article" }, this.room, bar));
    document.documentElement.dataset.lecture = "";

    // Before any slider or editor hears of it, since they have uses for these keys too.
    addEventListener("keydown", (event) => this.#key(event), { capture: true });
    this.room.addEventListener("run", () => this.#revealAll());
    addEventListener("resize", () => this.#fit());
    addEventListener("hashchange", () => this.#goToAddress());
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#keepFitting()));
    for (const { box } of slides) observer.observe(box);
    this.#goToAddress();
  }

  #goToAddress() {
    this.#go(this.#stops.findIndex(({ page }) => `#${page}` === location.hash));
  }

  #revealAll() {
    const { slide } = this.#stops[this.#at];
    this.#go(this.#stops.findLastIndex((stop) => stop.slide === slide));
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const free = event.target === this.room || event.target === document.body;
    const keys = free ? { ...CLICKER, ...ARROWS } : CLICKER;
    const way = keys[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    const skips = event.shiftKey;
    this.#clicks = this.#clicks.then(async () => {
      if (skips || !(await this.#stepExplorer(way))) this.#go(this.#at + way);
    });
  }

  /** Step the replay, race or drill that is on show. Resolves to whether it had a step left. */
  async #stepExplorer(way) {
    const { slide, step } = this.#stops[this.#at];
    const cell = slide.box.querySelector(".tag_explorer");
    if (!cell || step < (slide.steps ?? 0) || !cell.querySelector(".widget-host")) return false;
    const request = { type: "advance", cell: cell.id.replace("cell-", ""), way };
    return (await python.submit(request)).moved;
  }

  #go(place) {
    const old = this.#stops[this.#at]?.slide;
    this.#at = Math.max(0, Math.min(place, this.#stops.length - 1));
    const { slide, step, page } = this.#stops[this.#at];
    if (old !== slide) {
      if (!document.activeElement.closest("nav")) this.room.focus();
      if (old) old.box.hidden = true;
      slide.box.hidden = false;
    }
    slide.reveal?.(step);
    this.#fit();
    this.heading.textContent = slide.heading;
    this.leave.href = `${location.pathname}#${slide.anchor}`;
    this.count.textContent = `${page} of ${this.#stops.at(-1).page}`;
    history.replaceState(null, "", `#${page}`);
    announce(`${this.count.textContent}. ${slide.heading}`);
  }

  #fit() {
    const { box } = this.#stops[this.#at].slide;
    const layouts = WIDTHS.flatMap((width) => [false, true].map((beside) => ({ width, beside })));
    const marks = layouts.map((layout) => tryLayout(box, this.room, layout).mark);
    const best = layouts[marks.findIndex((mark) => mark >= Math.max(...marks) * 0.98)];
    this.#scale = tryLayout(box, this.room, best).scale;
    const top = Math.max(0, this.room.clientHeight - box.offsetHeight * this.#scale) / 2;
    Object.assign(box.style, { scale: this.#scale, top: `${top}px` });
  }

  /** A slide is laid out again only if it has outgrown the screen, so it seldom jumps. */
  #keepFitting() {
    const { box } = this.#stops[this.#at].slide;
    if (box.offsetTop + box.offsetHeight * this.#scale > this.room.clientHeight + 1) this.#fit();
  }
}

export const present = (article) => new Lecture(article);
