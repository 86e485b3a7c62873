// The file that a reader's work is exported to. docs/live-pages.md gives its format.
import { isRecord } from "./drawings.js";
import { DRAWING } from "./work.js";

const FORMAT = "stepping-stones-work";
const VERSION = 1;
// More than a browser's storage can hold, so that any export can be imported.
const LARGEST_BYTES = 50_000_000;

export const LONGEST_NAME = 100;

export class BadFile extends Error {}

export const tidyName = (name) => name.trim().replace(/\s+/g, " ");

/** ISO 8601 on the reader's own clock, such as 2026-03-09T14:05:00+05:30. */
function localTime(now) {
  const ahead = -now.getTimezoneOffset();
  const written = (time, minutes) => new Date(time + minutes * 60_000).toISOString();
  const offset = written(0, Math.abs(ahead)).slice(11, 16);
  return `${written(now.getTime(), ahead).slice(0, 19)}${ahead < 0 ? "-" : "+"}${offset}`;
}

/** Only letters and digits, of any script, and few enough for any system's 255 bytes. */
function fileName(name, date) {
  const start = [...name.normalize("NFC")].slice(0, 40).join("");
  const words = start.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[FORMAT, ...words, date.slice(0, 10)].join("-")}.json`;
}

/** Return the file for some saved work. The reader's name may be empty. */
export function toFile(cells, reader, now) {
  const pages = Object.create(null);
  for (const { place, work, solved } of cells) {
    pages[place.page] ??= { edits: Object.create(null), solved: [] };
    const page = pages[place.page];
    if (work.code !== null) page.edits[place.name] = work.code;
    if (work.drawing !== null) page.edits[place.name + DRAWING] = work.drawing;
    if (solved) page.solved.push(place.name);
  }
  const date = localTime(now);
  const work = { format: FORMAT, version: VERSION, name: reader || undefined, date, pages };
  const text = `${JSON.stringify(work, null, 2)}\n`;
  return new File([text], fileName(reader, date), { type: "application/json" });
}

const isName = (value) => typeof value === "string" && /^[^#\n]{1,200}$/.test(value);

function isPage([page, work]) {
  return (
    isName(page) &&
    isRecord(work?.edits) &&
    Object.entries(work.edits).every(([name, code]) => isName(name) && typeof code === "string") &&
    Array.isArray(work.solved) &&
    work.solved.every(isName)
  );
}

async function parse(file) {
  if (file.size > LARGEST_BYTES) throw new BadFile("That file is too large to be exported work.");
  try {
    return JSON.parse(await file.text());
  } catch {
    return undefined;
  }
}

/** Return a file's `cells` and its `reader`, or throw BadFile. It is taken whole or not at all. */
export async function fromFile(file) {
  const work = await parse(file);
  if (work?.format !== FORMAT) {
    throw new BadFile("That file is not work exported from this book, or it was cut short.");
  }
  if (work.version > VERSION) {
    throw new BadFile("That file comes from a newer edition of the book. Import it there.");
  }
  if (
    work.version !== VERSION ||
    !isRecord(work.pages) ||
    !Object.entries(work.pages).every(isPage)
  ) {
    throw new BadFile("That file is damaged.");
  }
  const cells = Object.entries(work.pages).flatMap(([page, { edits, solved }]) => {
    const edit = (name) => (Object.hasOwn(edits, name) ? edits[name] : null);
    const cellOf = (name) => (name.endsWith(DRAWING) ? name.slice(0, -DRAWING.length) : name);
    return [...new Set([...Object.keys(edits).map(cellOf), ...solved])].map((name) => ({
      place: { page, name },
      work: { code: edit(name), drawing: edit(name + DRAWING) },
      solved: solved.includes(name),
    }));
  });
  const reader = typeof work.name === "string" ? tidyName(work.name).slice(0, LONGEST_NAME) : "";
  return { cells, reader };
}
