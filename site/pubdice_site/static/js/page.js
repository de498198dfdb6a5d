// What Python sees of the page. Actions go to it, and frames come back.
import { listen } from "./input.js";
import { paint } from "./paint.js";
import { store } from "./store.js";

let python;
const early = [];
const tables = new Map();

function send(action, arg = "", text = "") {
  if (python) paint(JSON.parse(python(action, arg, text)), send);
  else if (action === "report") early.push([action, arg, text]);
}

async function download(name) {
  tables.set(name, undefined);
  try {
    const response = await fetch(new URL(`../tables/${name}`, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    tables.set(name, new Uint8Array(await response.arrayBuffer()));
    send("report", "tables", "ready");
  } catch {
    send("report", "tables", "failed");
    await new Promise((retry) => setTimeout(retry, 3000));
    tables.delete(name);
  }
  send("wake");
}

globalThis.pubdice = {
  store,
  now: () => Date.now(),
  randomWord: () => crypto.getRandomValues(new Uint32Array(1))[0],
  table(name) {
    if (!tables.has(name)) download(name);
    return tables.get(name);
  },
  report: (name, value) => send("report", name, value),
  async prepare() {},
  connect(handle) {
    python = handle;
    for (const report of early.splice(0)) python(...report);
    send("open", location.hash);
  },
};

listen(send);
