"""Even a student who got from Python into JavaScript would be allowed nothing."""

import json
import socket
import subprocess

from steppingstones._marking import sandbox
from tests.marking.handing_in import write

SCRIPT = """
const [secret, url, port] = Deno.args;
const attempts = {
  own: () => Deno.readTextFileSync("sandbox.js"),
  read: () => Deno.readTextFileSync(secret),
  module: () => import(url, { with: { type: "json" } }),
  write: () => Deno.writeTextFileSync("planted", "x"),
  fetch: () => fetch(`http://127.0.0.1:${port}/`, { signal: AbortSignal.timeout(900) }),
  socket: () => Deno.connect({ hostname: "127.0.0.1", port: Number(port) }),
  run: () => new Deno.Command(Deno.execPath(), { args: ["--version"] }).outputSync(),
  variables: () => Deno.env.toObject(),
  eval: () => eval("1"),
};
const allowed = [];
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    await attempt();
    allowed.push(name);
  } catch {}
}
console.log(JSON.stringify(allowed));
"""


def test_the_process_may_only_read_its_own_folder(tmp_path):
    write(tmp_path, {"kit/sandbox.js": SCRIPT, "secret.json": "1"})
    secret = tmp_path / "secret.json"
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = str(server.getsockname()[1])
        done = subprocess.run(
            [*sandbox.command(), secret, secret.as_uri(), port],
            capture_output=True,
            **sandbox.surroundings(tmp_path / "kit", str(tmp_path / "home")),
        )
        server.setblocking(False)
        try:
            called = server.accept()
        except BlockingIOError:
            called = None
    assert (json.loads(done.stdout), called) == (["own"], None)
