// Import: add a file's work to this browser's, so that nothing of either is lost.
import { asDrawing, entriesOf, isDrill, isRecord, meaning } from "./drawings.js";
import * as work from "./work.js";

const GIVES_NAMES = /^(?:(?:def|class) +(\w+)|(\w[\w, ]*)=(?!=)|(?:from \S+ )?import (.+))/gm;

const alike = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const meaningOf = (state) => meaning(JSON.stringify({ state }));

/** Each key of two objects. Where both have it, `choose` gives its value. */
function joined(ours, theirs, choose) {
  const both = Object.keys(ours).filter((key) => Object.hasOwn(theirs, key));
  const chosen = both.map((key) => [key, choose(ours[key], theirs[key], key)]);
  return { ...ours, ...theirs, ...Object.fromEntries(chosen) };
}

const listOf = (value) => (Array.isArray(value) ? value : []);

/** The items of both lists, once each. Ours come last, as the latest. */
function union(ours, theirs) {
  const isNew = (item) => !listOf(ours).some((own) => alike(own, item));
  return [...listOf(theirs).filter(isNew), ...listOf(ours)];
}

/** One drill's line of the record. The longer run of right answers counts. */
function betterStanding(ours, theirs) {
  if (!isRecord(ours) || !isRecord(theirs)) return isRecord(ours) ? ours : theirs;
  const better = theirs.run > ours.run ? theirs : ours;
  return { ...better, seen: union(ours.seen, theirs.seen) };
}

function joinedRecords(ours, theirs) {
  if (!isRecord(ours) || !isRecord(theirs)) return isRecord(ours) ? ours : theirs;
  return joined(ours, theirs, betterStanding);
}

/** Two explorers' states clash only if each is an answer, and the answers differ. */
function settle(place, ours, theirs, preferred) {
  if (work.isPractice(place)) return joinedRecords(ours, theirs);
  if (place.name.endsWith(work.PAST)) return union(ours, theirs);
  if (isDrill(ours)) return ours;
  const [our, their] = [ours, theirs].map(meaningOf);
  if (their === null || their === our) return ours;
  if (our === null) return theirs;
  return preferred === "file" ? theirs : ours;
}

function joinedDrawings(place, ours, theirs, preferred) {
  if (ours === null || theirs === null) return ours ?? theirs;
  const [our, their] = [ours, theirs].map(entriesOf);
  if (!our || !their) return preferred === "file" ? theirs : ours;
  const all = joined(our, their, (a, b) => settle(place, a, b, preferred));
  if (alike(all, our)) return ours;
  return alike(all, their) ? theirs : asDrawing(all);
}

/** A cell's work after the import. Where answers differ, "browser" or "file" is preferred. */
export function merged({ place, work: theirs }, preferred) {
  const ours = work.saved(place);
  return {
    code: preferred === "file" ? (theirs.code ?? ours.code) : (ours.code ?? theirs.code),
    drawing: joinedDrawings(place, ours.drawing, theirs.drawing, preferred),
  };
}

/** Whether the reader has to choose. */
export const clashes = (cell) => !work.same(merged(cell, "browser"), merged(cell, "file"));

/** The file's unfinished questions that ours have displaced, as a cell of set-aside drawings. */
function displacedQuestions({ place, work: theirs }) {
  const ours = entriesOf(work.saved(place).drawing) ?? {};
  const displaced = Object.entries(entriesOf(theirs.drawing) ?? {}).filter(
    ([key, state]) =>
      isDrill(state) && state.steps?.length && !state.finished && !alike(ours[key], state),
  );
  const drawing = asDrawing(Object.fromEntries(displaced.map(([key, state]) => [key, [state]])));
  return { place: { ...place, name: place.name + work.PAST }, work: { code: null, drawing } };
}

/** The names that some code gives a value at its top level. */
function namesGivenBy(code) {
  const found = (code ?? "").matchAll(GIVES_NAMES);
  return [...found].flatMap(([, ...names]) => names.join(" ").match(/\w+/g) ?? []);
}

/** A claimed answer, and the file's other cells that define what it mentions. */
function claimedBasis(cell, cells) {
  const used = new Set([cell]);
  for (const user of used) {
    const { code } = user.work;
    const mentioned = new Set(code?.match(/\w+/g));
    for (const name of [...namesGivenBy(code), "check"]) mentioned.delete(name);
    for (const other of cells) {
      const { page, name } = other.place;
      if (page !== cell.place.page || name.endsWith(work.OWN)) continue;
      if (namesGivenBy(other.work.code).some((given) => mentioned.has(given))) used.add(other);
    }
  }
  return [...used].map(({ place, work: theirs }) => work.partOf(place.name, theirs));
}

function take(cell, preferred) {
  const { place } = cell;
  if (preferred === "browser" && clashes(cell))
    work.setAside(place, merged(cell, "file"), "choice");
  const chosen = merged(cell, preferred);
  if (work.same(chosen, work.saved(place))) return;
  if (place.name.endsWith(work.PAST)) work.put(place, chosen);
  else work.replace(place, chosen, "import");
}

/** Take in a file's cells. Of those that clash, the ones in `fromFile` replace ours.
 *  Returns a function that undoes it all. */
export function takeIn(cells, fromFile = []) {
  const undoings = [];
  const bringIn = (cell) => {
    const before = work.snapshot(cell.place);
    take(cell, fromFile.includes(cell) ? "file" : "browser");
    const after = work.saved(cell.place);
    undoings.unshift(() => work.restore(cell.place, before, after));
  };
  for (const cell of cells) {
    bringIn(cell);
    bringIn(displacedQuestions(cell));
  }
  for (const cell of cells) if (cell.solved) work.claim(cell.place, claimedBasis(cell, cells));
  return () => {
    for (const undo of undoings) undo();
  };
}
