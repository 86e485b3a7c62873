// What the page knows of a drawing: the state of a cell's explorers, which Python writes.
// It is the JSON of an object, with one entry for each explorer that the cell makes.

const TERRAIN_ROW = /.{11}/g;

export function parse(text, reviver) {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return null;
  }
}

export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Each explorer's state, by its key. Null if the text is damaged. */
export function entriesOf(drawing) {
  const entries = parse(drawing ?? "{}");
  return isRecord(entries) ? entries : null;
}

export const asDrawing = (entries) =>
  Object.keys(entries).length ? JSON.stringify(entries) : null;

/** Leave out of a drawing what is only layout, so that moving a node changes nothing. */
export function meaning(drawing) {
  if (drawing === null) return null;
  const kept = parse(drawing, (key, value) => {
    const onlyLayout = ["places", "start", "typed"].includes(key) || value?.rearranged;
    return onlyLayout ? undefined : value;
  });
  const text = kept ? JSON.stringify(kept) : drawing;
  return text === "{}" ? null : text;
}

/** What code can read of a drawing: a sketch's graph and a proof's letters. */
export function seenByCode(drawing) {
  const entries = entriesOf(meaning(drawing));
  if (!entries) return drawing;
  const isRead = ([, state]) => typeof state === "string" || state?.graph !== undefined;
  return asDrawing(Object.fromEntries(Object.entries(entries).filter(isRead)));
}

export const isDrill = (state) => isRecord(state) && "drill" in state && "seed" in state;

function inWords(state) {
  if (typeof state === "string") return `The sentences ${[...state].join(" ")}`;
  if (Array.isArray(state)) return state.map(listed).join("\n");
  if (!isRecord(state)) return JSON.stringify(state);
  // A sketch is given as its dictionary, which can be pasted into another.
  const text = state.graph ?? state.program;
  if (typeof text === "string") return text;
  if (typeof state.ground === "string") return state.ground.replace(TERRAIN_ROW, "$&\n").trim();
  return Object.entries(state)
    .map(([name, value]) => `${name}: ${listed(value)}`)
    .join("\n");
}

function listed(value) {
  if (isRecord(value)) return inWords(value);
  return Array.isArray(value) ? value.map(String).join(" ") : String(value);
}

/** A drawing as text, for where there is no Python to draw it. */
export function readable(drawing) {
  const entries = entriesOf(drawing);
  return entries ? Object.values(entries).map(inWords).join("\n\n") : drawing;
}
