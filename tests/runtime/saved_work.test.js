// The rules of saved work, on Node with a stand-in for the browser's storage.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const PAGE = "chapters/one";
const PREFIX = "stepping-stones:/book/:";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

const globals = {
  localStorage: new Storage(),
  location: { href: "https://example.org/book/page.html" },
  addEventListener() {},
  document: {
    getElementById: () => ({ textContent: JSON.stringify({ page: PAGE }) }),
    documentElement: { dataset: { content_root: "./" } },
  },
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, writable: true });
}
const [work, { clashes, takeIn }, { fromFile, toFile }, synced] = await Promise.all(
  ["work", "merging", "work-file", "synced"].map(
    (name) => import(`../../book/runtime/page/${name}.js`),
  ),
);

const newBrowser = () => {
  globalThis.localStorage = new Storage();
};
beforeEach(newBrowser);

const at = (name) => ({ page: PAGE, name });
const Q1 = at("q1");
const drawn = (entries) => JSON.stringify(entries);
const cell = (place, parts, solved = false) => ({
  place,
  work: { code: null, drawing: null, ...parts },
  solved,
});
const undo = (place) => work.bringBack(place, work.past(place).at(-1));
const verdictOn = (...names) => ({ basis: work.basisNow(PAGE, names), passed: true, html: "Yes" });
const exported = async () => (await fromFile(toFile(work.everything(), "", new Date()))).cells;

function solve(place, code) {
  work.edit(place, code);
  work.noteCheck(place, verdictOn(place.name));
}

test("Undo goes back through every Reset, with the verdict, and loses nothing", () => {
  solve(Q1, "right");
  work.reset(Q1);
  solve(Q1, " ");
  work.reset(Q1);
  const seen = [1, 2, 3].map(() => {
    undo(Q1);
    return [work.saved(Q1).code, work.standing(Q1).state];
  });
  assert.deepEqual(seen, [
    [" ", "judged"],
    ["right", "judged"],
    [" ", "judged"],
  ]);
});

test("the one Undo that earlier releases kept is still there", () => {
  const undone = { code: null, drawing: null, undo: { code: "two", drawing: null } };
  localStorage.setItem(`${PREFIX}v2:cell:${PAGE}#q1`, JSON.stringify(undone));
  localStorage.setItem(`${PREFIX}v1:undo:${PAGE}#other`, "one");
  assert.deepEqual(work.places(), [at("other"), Q1]);
  for (const place of work.places()) {
    work.edit(place, "new");
    undo(place);
  }
  assert.deepEqual([work.saved(at("other")).code, work.saved(Q1).code], ["one", "two"]);
});

test("a run that ends late does not erase another tab's badge", () => {
  work.edit(Q1, "while True: pass");
  const late = { ...verdictOn("q1"), passed: false, html: "" };
  solve(Q1, "right");
  work.noteCheck(Q1, late);
  assert.ok(work.isSolved(Q1));
});

test("a badge goes while a cell that the answer uses is changed", () => {
  work.edit(Q1, "right");
  work.noteCheck(Q1, verdictOn("q1", "helper"));
  work.edit(at("helper"), "broken");
  assert.equal(work.standing(Q1).state, "outdated");
  work.reset(at("helper"));
  assert.ok(work.isSolved(Q1));
});

test("an imported badge rests on the imported cells that the answer calls", () => {
  takeIn([
    cell(Q1, { code: "def q1(n):\n    answer = take_piece(n)" }, true),
    cell(at("take_piece"), { code: "def take_piece(n):\n    return LEAST" }),
    cell(at("constants"), { code: "LEAST, MOST = 1, 2" }),
    cell(at("other"), { code: "def other(n):\n    n = 1" }),
  ]);
  work.edit(at("other"), "broken");
  assert.equal(work.standing(Q1).state, "claimed");
  for (const name of ["take_piece", "constants"]) {
    work.edit(at(name), "broken");
    assert.equal(work.standing(Q1).state, "outdated");
    work.edit(at(name), null);
  }
});

test("a file's badge yields to a verdict on the same work", () => {
  work.edit(Q1, "wrong");
  work.noteCheck(Q1, { ...verdictOn("q1"), passed: false });
  takeIn([cell(Q1, { code: "wrong" }, true)]);
  assert.ok(!work.isSolved(Q1));
});

test("records of practice merge drill by drill", () => {
  const line = (run, ...seen) => ({ run, wrong: run === 0, seen });
  work.put(work.PRACTICE, { drawing: drawn({ practice: { bfs: line(3, 1), dfs: line(0, 2) } }) });
  const theirs = drawn({ practice: { bfs: line(0, 5), dfs: line(3, 2), prim: line(1, 6) } });
  const record = cell(work.PRACTICE, { drawing: theirs });
  assert.ok(!clashes(record));
  takeIn([record]);
  assert.deepEqual(JSON.parse(work.saved(work.PRACTICE).drawing).practice, {
    bfs: line(3, 5, 1),
    dfs: line(3, 2),
    prim: line(1, 6),
  });
});

test("an open question is no clash, and the file's can be gone back to", () => {
  const question = (seed) => ({ drill: "bfs", seed, steps: ["A"], finished: false });
  const [ours, theirs] = [1, 2].map((seed) => drawn({ key: question(seed) }));
  work.put(at("practice"), { drawing: ours });
  const file = cell(at("practice"), { drawing: theirs });
  assert.ok(!clashes(file));
  for (const _twice of [1, 2]) takeIn([file]);
  assert.equal(work.saved(at("practice")).drawing, ours);
  assert.equal(work.saved(at("practice:past")).drawing, drawn({ key: [question(2)] }));
});

test("only answers that differ clash", () => {
  const sketch = (graph, x) => drawn({ key: { graph, places: [[x, 0]] } });
  work.put(Q1, { code: "ours", drawing: sketch("A", 0) });
  for (const parts of [{ drawing: sketch("A", 9) }, { drawing: drawn({ more: "B" }) }, {}]) {
    assert.ok(!clashes(cell(Q1, parts)));
  }
  for (const parts of [{ code: "theirs" }, { drawing: sketch("B", 0) }, { drawing: "damaged" }]) {
    assert.ok(clashes(cell(Q1, parts)));
  }
});

test("the answer that is not chosen is one Undo away, with its badge", () => {
  for (const [takesFile, order] of [
    [true, ["theirs", "ours"]],
    [false, ["ours", "theirs"]],
  ]) {
    newBrowser();
    solve(Q1, "ours");
    const file = [cell(Q1, { code: "theirs" }, true)];
    takeIn(file, takesFile ? file : []);
    for (const code of order) {
      assert.deepEqual([work.saved(Q1).code, work.isSolved(Q1)], [code, true]);
      undo(Q1);
    }
  }
});

test("a whole import can be undone, and work done since is kept", () => {
  solve(Q1, "ours");
  const before = work.everything();
  const file = [Q1, at("new"), at("edited")].map((place) => cell(place, { code: "theirs" }, true));
  const undoImport = takeIn(file, file);
  work.edit(at("edited"), "since");
  undoImport();
  assert.deepEqual(work.everything(), before);
  assert.equal(work.past(at("edited"))[0].code, "since");
});

test("a file that is damaged or too new is refused whole", async () => {
  const good = { format: "stepping-stones-work", version: 1, pages: {} };
  for (const [content, message] of [
    ["", /not work exported/],
    ["null", /not work exported/],
    [JSON.stringify(good).slice(0, -2), /cut short/],
    [JSON.stringify({ ...good, version: 2 }), /newer edition/],
    [JSON.stringify({ ...good, pages: { a: null } }), /damaged/],
    [JSON.stringify({ ...good, pages: { a: { edits: { b: 1 }, solved: [] } } }), /damaged/],
  ]) {
    await assert.rejects(fromFile(new File([content], "work.json")), message);
  }
  await assert.rejects(fromFile({ size: 50_000_001 }), /too large/);
});

test("an answer longer than a browser could store is exported and read back", async () => {
  work.edit(Q1, "# a line of a long answer\n".repeat(250_000));
  assert.deepEqual(await exported(), work.everything());
});

test("any name is kept inside a file, and makes a safe name for it", async () => {
  for (const [name, inFileName] of Object.entries({
    王小明: "王小明-",
    "प्रिया शर्मा": "प्रिया-शर्मा-",
    "Zoe\u0308 O'Neill": "Zoë-O-Neill-",
    '../a\\b:<i>*?"|\u202e.': "a-b-i-",
    ["𠮷".repeat(50)]: `${"𠮷".repeat(40)}-`,
    "???": "",
  })) {
    const file = toFile([], name, new Date(2026, 0, 15));
    assert.equal(file.name, `stepping-stones-work-${inFileName}2026-01-15.json`);
    assert.equal(JSON.parse(await file.text()).name, name);
  }
});

test("a file's date is the reader's own", async () => {
  for (const [zone, date] of [
    ["Asia/Kolkata", "2026-01-16T02:00:05+05:30"],
    ["America/St_Johns", "2026-01-15T17:00:05-03:30"],
    ["Europe/London", "2026-01-15T20:30:05+00:00"],
  ]) {
    process.env.TZ = zone;
    const file = toFile([], "", new Date("2026-01-15T20:30:05Z"));
    assert.equal(JSON.parse(await file.text()).date, date);
  }
});

test("Python is told each change once, and its settings are not stored", () => {
  synced.forgetPython();
  work.put(Q1, { drawing: "one" });
  assert.deepEqual([synced.changes(), synced.changes()], [{ q1: "one" }, {}]);
  synced.take({ name: "q1:view", text: "settings" });
  work.reset(Q1);
  assert.deepEqual([synced.changes(), work.everything()], [{ q1: null }, []]);
  synced.forgetPython();
  assert.deepEqual(synced.changes(), { "q1:view": "settings" });
});

/** The same numbers on every run. */
function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

test("whatever a wandering reader made is shown, or can be brought back", async () => {
  for (let seed = 1; seed <= 100; seed += 1) {
    const roll = dice(seed * 7919);
    const browsers = [0, 1].map(() => ({ storage: new Storage(), made: new Set() }));
    let file = [];
    for (let turn = 0; turn < 50; turn += 1) {
      const { storage, made } = browsers[roll(2)];
      globalThis.localStorage = storage;
      const place = at(`cell-${roll(2)}`);
      const { code, drawing } = work.saved(place);
      const fresh = drawn({ key: `turn ${turn}` });
      const actions = [
        () => {
          made.delete(code);
          made.add(`code ${turn}`);
          solve(place, `code ${turn}`);
        },
        () => {
          made.delete(drawing);
          made.add(fresh);
          work.draw(place, fresh, drawing);
        },
        () => {
          made.add(fresh);
          work.draw(place, fresh, "what a second tab last saw");
        },
        () => work.reset(place),
        () => work.past(place).length && undo(place),
        async () => {
          file = await exported();
        },
        () => {
          const undoImport = takeIn(file, roll(2) ? file : []);
          if (roll(3) === 0) undoImport();
          else for (const each of file) made.add(each.work.code).add(each.work.drawing);
        },
      ];
      await actions[roll(actions.length)]();
      const versions = work.places().flatMap((each) => [work.saved(each), ...work.past(each)]);
      const kept = new Set([null, ...versions.flatMap((each) => [each.code, each.drawing])]);
      const lost = [...made].filter((each) => !kept.has(each));
      assert.deepEqual(lost, [], `seed ${seed}, turn ${turn}`);
    }
  }
});
