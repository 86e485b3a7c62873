// Draw ipywidgets with Jupyter's own controls, over messages to and from the worker.
import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import { Widget } from "@lumino/widgets";
import * as anywidget from "./anywidget.js";
import { label } from "./labels.js";
import * as python from "./python.js";
import { withHonestReadout } from "./readout.js";
import { withoutCount } from "./upload.js";

const SECONDS = 60;
const MODULES = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls, anywidget };

class Manager extends ManagerBase {
  async loadClass(name, module) {
    const found = MODULES[module][name];
    if (name === "FileUploadView") return withoutCount(found);
    return /^(Int|Float)SliderView$/.test(name) ? withHonestReadout(found) : found;
  }

  async create_view(model, options) {
    const view = await super.create_view(model, options);
    view.displayed?.then(() => label(view));
    return view;
  }
}

const manager = new Manager();
const comms = new Map();

const asBytes = (buffer) =>
  ArrayBuffer.isView(buffer)
    ? new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength)
    : new Uint8Array(buffer);

/** The page's end of one widget's channel, in the shape that Jupyter expects. */
class Comm {
  constructor(id, owner) {
    this.comm_id = id;
    this.owner = owner;
  }

  on_msg(handler) {
    this.onMessage = handler;
  }

  on_close(handler) {
    this.onClose = handler;
  }

  send(data, callbacks, _metadata, buffers = []) {
    const id = base.uuid();
    this.#submit({ type: "comm_msg", data, buffers: buffers.map(asBytes) }).then((result) => {
      this.owner.explain({ ...result, control: true });
      // A control holds back its next value until it hears that Python is idle.
      callbacks?.iopub?.status?.({
        content: { execution_state: "idle" },
        parent_header: { msg_id: id },
      });
    });
    return id;
  }

  close() {
    this.#submit({ type: "comm_close" });
    comms.delete(this.comm_id);
  }

  #submit(request) {
    if (!comms.has(this.comm_id) || python.state() !== "ready") return new Promise(() => {});
    return python.submit(
      { ...request, comm: this.comm_id, cell: this.owner.id, seconds: SECONDS },
      this.owner,
    );
  }
}

function receive({ type, comm: id, data, metadata, buffers }, owner) {
  const message = {
    content: { comm_id: id, data },
    metadata,
    buffers: buffers.map((bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)),
    parent_header: {},
  };
  if (type === "comm_open") {
    const comm = new Comm(id, owner);
    comms.set(id, comm);
    comm.model = manager.handle_comm_open(comm, message);
    return;
  }
  const comm = comms.get(id);
  if (type === "comm_close") comms.delete(id);
  comm?.model.then(() => (type === "comm_msg" ? comm.onMessage : comm.onClose)?.(message));
}

/** Draw a widget inside `host`, which must be in the page. Resolves to its view. */
export async function draw(id, host) {
  const view = await manager.create_view(await manager.get_model(id));
  if (host.isConnected) Widget.attach(view.luminoWidget, host);
  return view;
}

function close(comm) {
  comm.model.then((model) => {
    if (!model.comm) return; // It was asked to close twice, and has done so.
    model.pause?.();
    model.close();
  });
}

/** Close the widgets that an owner's code made, in the page and in Python. */
export function closeOwnedBy(owner) {
  for (const comm of comms.values()) if (comm.owner === owner) close(comm);
}

python.events.addEventListener("comm", ({ detail }) => receive(...detail));
python.events.addEventListener("lost", () => {
  for (const comm of comms.values()) close(comm);
  comms.clear();
});
