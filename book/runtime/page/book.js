// What the whole book has, beyond this page.
import { liveFile, siteRoot } from "./site.js";
import { isPractice, LINES, OWN, PAST } from "./work.js";

/** Resolves to each page's `cells` and `exercises`, or to nothing if that cannot be had. */
export const bookCells = fetch(liveFile("cells.json"))
  .then((response) => response.json())
  .catch(() => undefined);

/** With no list to go by, no cell is said to be gone. */
export function isInBook(book, { page, name }) {
  if (!book || isPractice({ page, name })) return true;
  if (name.endsWith(PAST)) return isInBook(book, { page, name: name.slice(0, -PAST.length) });
  if (!Object.hasOwn(book, page)) return false;
  const { cells, exercises } = book[page];
  const belongsTo = (exercise) => name === exercise + OWN || name === exercise + LINES;
  return cells.includes(name) || exercises.some(belongsTo);
}

/** A page's link in the contents. */
export function linkTo(page) {
  const links = [...document.querySelectorAll(".bd-docs-nav a.reference")];
  return links.find(({ pathname }) => pathname === `${siteRoot.pathname}${page}.html`);
}

/** Name a cell, and its chapter as the contents do. */
export function describePlace({ page, name }) {
  return `${name} (${linkTo(page)?.firstChild.textContent.trim() ?? page})`;
}
