// Keep this page's drawings the same in Python as they are in storage.
import { page } from "./site.js";
import * as work from "./work.js";

// These names are as in _work/homes.py and _work/drawings.py.
const RECORD = ":book";
const PASSING = /:(view|upload)(:past)?$/;

/** Settings and uploads outlive a restart of Python, but not the page. */
const passing = new Map();
let inPython = new Map();

const placeOf = (name) => (name === RECORD ? work.PRACTICE : { page, name });

/** The drawings that Python does not have as they are now, by name. */
function differences() {
  const here = work.places().filter((place) => place.page === page && !work.isPractice(place));
  const names = [RECORD, ...here.map(({ name }) => name), ...passing.keys(), ...inPython.keys()];
  const textOf = (name) =>
    PASSING.test(name) ? (passing.get(name) ?? null) : work.saved(placeOf(name)).drawing;
  return [...new Set(names)]
    .map((name) => [name, textOf(name)])
    .filter(([name, text]) => text !== (inPython.get(name) ?? null));
}

export const isBehind = () => differences().length > 0;

/** Return what Python has to be told, and count it as told. */
export function changes() {
  const found = differences();
  inPython = new Map([...inPython, ...found]);
  return Object.fromEntries(found);
}

export const forgetPython = () => inPython.clear();

/** Have a cell's explorer start afresh, in its "view" or its "upload". */
export const forget = (cell, kind) => passing.delete(`${cell}:${kind}`);

/** A link opens its question once. After that, a reload has to give the reader's own work. */
function dropLink() {
  const address = new URL(location.href);
  if (!address.searchParams.has("drill")) return;
  for (const name of ["drill", "seed", "mode"]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

/** Keep a drawing that the reader has changed. */
export function take({ name, text }) {
  const seen = inPython.get(name) ?? null;
  inPython.set(name, text);
  if (PASSING.test(name)) {
    passing.set(name, text);
  } else {
    work.draw(placeOf(name), text, seen);
    dropLink();
  }
}
