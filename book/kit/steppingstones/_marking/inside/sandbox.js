// The page's Python, run by Deno with leave to read this folder and nothing else.
// "prepare" saves a snapshot. Otherwise one student's job comes in, and lines of JSON go out.
import * as clock from "./clock.js";
import { limitMemory, withRoomFor } from "./memory.js";
import createModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const { Deno } = globalThis;
const preparing = Deno.args[0] === "prepare";
const beside = (name) => new URL(name, import.meta.url);
const job = await new Response(Deno.stdin.readable).text();

function report(line) {
  let bytes = new TextEncoder().encode(`${line}\n`);
  while (bytes.length) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
}

limitMemory();
const memory = preparing ? undefined : Deno.readFileSync(beside("snapshot"));
const pyodide = await loadPyodide({
  // Pyodide would read this from a stack trace, and stop at a bracket in the path.
  indexURL: import.meta.dirname,
  // So that a set of strings has the same order in every marking.
  env: { PYTHONHASHSEED: "0" },
  jsglobals: Object.create(null),
  stdin: () => null,
  stdout() {},
  stderr() {},
  createPyodideModule: withRoomFor(memory, createModule),
  _makeSnapshot: preparing,
  _loadSnapshot: memory,
});

if (preparing) {
  pyodide.unpackArchive(Deno.readFileSync(beside("book.zip")), "zip", { extractDir: "/book" });
  pyodide.runPython("__import__('sys').path.insert(0, '/book')");
  pyodide.pyimport("stones_page.snapshot").prepare();
  pyodide.pyimport("steppingstones._marking.inside.job").prepare(job);
  Deno.writeFileSync(beside("snapshot"), pyodide.makeMemorySnapshot());
} else {
  const snapshot = pyodide.pyimport("stones_page.snapshot");
  snapshot.restore();
  snapshot.connect({
    push_deadline: clock.push,
    pop_deadline: clock.pop,
    begin_step(seconds, step) {
      report(JSON.stringify({ step }));
      clock.beginStep(seconds);
    },
    end_step: clock.endStep,
    limit_reached: clock.limitReached,
    send() {},
    report,
  });
  pyodide.setInterruptBuffer(clock.interruptBuffer);
  pyodide.pyimport("steppingstones._marking.inside.job").mark(job);
  Deno.exit();
}
