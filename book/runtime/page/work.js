// One record for each cell. Its code, drawing, verdict and badge are all read from here.
//
// A place is { page, name }. Its work is { code, drawing }, where null is the book's own.
// Its record is that work, its last `check`, and its `past`: the work that has been set aside.
// A check has a `basis`: the work that it judged. It counts only while that is still there.
import { parse, seenByCode } from "./drawings.js";
import * as storage from "./storage.js";

/** In a file, a drawing is one more edit, under its cell's name and this. */
export const DRAWING = ":drawing";
/** The reader's own cell has the name of the exercise above it, and this. */
export const OWN = ":own";
/** So has an exercise's line puzzle, with this. Its order is kept as a drawing. */
export const LINES = ":lines";
/** What a cell's explorers have set aside is one more drawing, under its name and this. */
export const PAST = ":past";
/** The record of the drills is one more drawing, which every page shares. */
export const PRACTICE = { page: "book/practice", name: "record" };
export const isPractice = ({ page, name }) => page === PRACTICE.page && name === PRACTICE.name;
export const READER_NAME = "v1:reader:#name";

const NONE = { code: null, drawing: null };
const CELL_KEY = /^(?:v2:cell|v1:edit|v1:undo|v1:solved):(.+)#(.+?)(?::drawing)?$/;

const keyOf = ({ page, name }) => `v2:cell:${page}#${name}`;

/** One cell's part in a basis. */
export const partOf = (name, { code, drawing }) => ({ name, code, drawing: seenByCode(drawing) });

/** Where earlier releases kept the parts of a record. */
function oldKeys({ page, name }) {
  const key = (kind, ending = "") => `v1:${kind}:${page}#${name}${ending}`;
  return {
    code: key("edit"),
    drawing: key("edit", DRAWING),
    undoCode: key("undo"),
    undoDrawing: key("undo", DRAWING),
    check: key("check"),
    solved: key("solved"),
  };
}

/** Earlier releases kept one version, from before the last Reset. */
function withUndo(past, undo) {
  return undo && isOwn(undo) ? [...without(past, undo), { ...undo, why: "reset" }] : past;
}

/** Writing a record removes its old keys, so any that are found are the newer. */
function withOldKeys(record, place) {
  const keys = oldKeys(place);
  const old = (part) => storage.read(keys[part]);
  const work = { code: old("code") ?? record.code, drawing: old("drawing") ?? record.drawing };
  const undo = { code: old("undoCode"), drawing: old("undoDrawing") };
  const last = parse(old("check"));
  let { check } = record;
  if (last) {
    const basis = [partOf(place.name, { ...NONE, ...last })];
    check = { basis, passed: last.passed, html: last.html };
  } else if (old("solved")) {
    check = { basis: [partOf(place.name, work)], passed: true };
  }
  return { ...work, check, past: withUndo(record.past, undo) };
}

const isRefused = (place) => storage.refusedKeys().includes(keyOf(place));

function read(place) {
  const { undo, ...record } = {
    ...NONE,
    past: [],
    check: null,
    ...parse(storage.read(keyOf(place))),
  };
  record.past = withUndo(record.past, undo);
  return isRefused(place) ? record : withOldKeys(record, place);
}

function update(place, changes) {
  const record = { ...read(place), ...changes };
  const empty = !isOwn(record) && record.past.length === 0 && !record.check;
  const text = empty ? null : JSON.stringify(record);
  storage.write(keyOf(place), text, Object.values(oldKeys(place)));
}

export const same = (a, b) => a.code === b.code && a.drawing === b.drawing;
export const isOwn = (work) => !same(work, NONE);
const without = (past, work) => past.filter((version) => !same(version, work));

export function saved(place) {
  const { code, drawing } = read(place);
  return { code, drawing };
}

/** The work that some cells of a page hold now. */
export const basisNow = (page, names) => names.map((name) => partOf(name, saved({ page, name })));

/** A basis, with the drawings that its cells hold now. */
export const withDrawingsNow = (page, basis) =>
  basis.map(({ name, code }) => partOf(name, { ...saved({ page, name }), code }));

/** The work that some cells held as the book was built. */
export const basisAsBuilt = (names) => names.map((name) => partOf(name, NONE));

export function holds(page, basis) {
  return basis.every((part) => same(part, partOf(part.name, saved({ page, name: part.name }))));
}

function isAbout(check, { name }, work) {
  const judged = check?.basis.find((part) => part.name === name);
  return judged !== undefined && same(judged, partOf(name, work));
}

/** What is known of an exercise's work without running it. The `state` is one of:
 *  "judged", with the verdict's `html`; "claimed", by a file or an earlier release;
 *  "outdated", since a cell that it uses has changed; "unjudged"; and "untouched". */
export function standing(place) {
  const { check, ...work } = read(place);
  const own = partOf(place.name, work);
  if (isAbout(check, place, work) && (check.html || check.passed)) {
    if (!holds(place.page, check.basis)) return { state: "outdated", solved: false };
    return { state: check.html ? "judged" : "claimed", solved: check.passed, html: check.html };
  }
  return { state: isOwn(own) ? "unjudged" : "untouched", solved: false };
}

export const isSolved = (place) => standing(place).solved;

export const edit = (place, code) => update(place, { code });
export const put = (place, work) => update(place, work);

/** Save what Python has drawn. If it had not seen the saved drawing, that is set aside. */
export function draw(place, drawing, seen) {
  const here = saved(place);
  if (here.drawing === seen || here.drawing === drawing) update(place, { drawing });
  else replace(place, { ...here, drawing }, "tab");
}

/** A run may end after another tab has changed the cell. It must not displace that verdict. */
export function noteCheck(place, check) {
  const now = read(place);
  const isCurrent = (each) => each && holds(place.page, each.basis);
  if (isCurrent(check) || !isCurrent(now.check)) update(place, { check });
}

/** Take a file's word that some work is right. It yields to a verdict on that work. */
export function claim(place, basis) {
  const check = { basis, passed: true };
  const { past, ...work } = read(place);
  if (!isAbout(check, place, work)) {
    const withClaim = (each) => (isAbout(check, place, each) ? { check, ...each } : each);
    update(place, { past: past.map(withClaim) });
  } else if (!isSolved(place) && standing(place).state !== "judged") {
    update(place, { check });
  }
}

/** The versions that have been set aside, the latest last. Each says `why` it was. */
export function past(place) {
  const record = read(place);
  return without(record.past, record);
}

/** What a record holds now, as a version to set aside with its verdict. */
function versionsOf(place, { code, drawing, check }, why) {
  const work = { code, drawing };
  if (!isOwn(work)) return [];
  return [{ ...work, why, check: isAbout(check, place, work) ? check : undefined }];
}

export function setAside(place, work, why) {
  update(place, { past: [...without(read(place).past, work), { ...work, why }] });
}

/** Put other work in a cell, and set aside what is there. */
export function replace(place, work, why) {
  const now = read(place);
  const others = without(without(now.past, now), work);
  update(place, { ...work, past: [...others, ...versionsOf(place, now, why)] });
}

export const reset = (place) => replace(place, NONE, "reset");

/** What the cell holds goes to the far end of its past, so that Undo visits every version. */
export function bringBack(place, { code, drawing, check }) {
  const now = read(place);
  const others = without(without(now.past, now), { code, drawing });
  const past = [...versionsOf(place, now, "undo"), ...others];
  update(place, { code, drawing, past, check: check ?? now.check });
}

export const snapshot = read;

/** Go back to a snapshot from before an import. Work done since then is set aside. */
export function restore(place, before, imported) {
  const now = read(place);
  const isKnown = (work) => [before, imported, ...before.past].some((each) => same(each, work));
  const since = [...now.past, ...versionsOf(place, now, "undo")].filter((each) => !isKnown(each));
  update(place, { ...before, past: [...since, ...before.past] });
}

/** Every cell of the whole book that has a record. */
export function places() {
  const found = new Map();
  for (const key of storage.keys()) {
    const [, page, name] = key.match(CELL_KEY) ?? [];
    if (name) found.set(keyOf({ page, name }), { page, name });
  }
  return [...found.keys()].sort().map((key) => found.get(key));
}

/** Those that have work or a badge, as { place, work, solved }. */
export function everything() {
  return places()
    .map((place) => ({ place, work: saved(place), solved: isSolved(place) }))
    .filter(({ work, solved }) => isOwn(work) || solved);
}
