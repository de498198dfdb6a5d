// What Python sees of the page. Actions go to it, and frames come back.
import { watchWakeLock } from "./awake.js";
import { cover } from "./cover.js";
import { sharesFiles } from "./handing.js";
import { listen } from "./input.js";
import { paint } from "./paint.js";
import { note } from "./prefix.js";
import { recover } from "./recovery.js";
import { mayBeCleared, store } from "./store.js";
import { claimTable, mayPlay } from "./tabs.js";
import { ignoreStrayTaps } from "./taps.js";
import { listenForFiles } from "./upload.js";
import { mindViewport } from "./viewport.js";

let python;
const early = [];
const tables = new Map();

/** Python shows its own faults. This is for one that takes Python, or the painting, with it. */
function collapse(error) {
  console.error(error);
  python = undefined;
  const id = location.hash.split("/").at(-1);
  const saved = note(`playing/${id}`) ?? note(`finished/${id}`) ?? "";
  const words = "Your games are safe, up to the last move.";
  cover("Something went wrong", words, "Carry on", `${error}\n\n${saved}`).then(() => location.reload());
}

function send(action, arg = "", text = "") {
  if (!python && action === "report") early.push([action, arg, text]);
  // News of the device must not cut a throw short.
  if (action === "report" && document.documentElement.hasAttribute("data-tumbling")) {
    return addEventListener("pubdice:paint", () => setTimeout(send, 0, action, arg, text), { once: true });
  }
  if (!python || !mayPlay()) return;
  try {
    paint(JSON.parse(python(action, arg, text)), send, action === "wake" || action === "report");
  } catch (error) {
    collapse(error);
  }
}

async function download(name) {
  tables.set(name, undefined);
  try {
    const response = await fetch(new URL(`../tables/${name}`, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    tables.set(name, new Uint8Array(await response.arrayBuffer()));
    send("report", "strategy-files", "ready");
  } catch {
    send("report", "strategy-files", "failed");
    await new Promise((retry) => setTimeout(retry, 3000));
    tables.delete(name);
  }
  send("wake");
}

globalThis.pubdice = {
  store,
  now: () => Date.now(),
  randomWord: () => crypto.getRandomValues(new Uint32Array(1))[0],
  strategyFile(name) {
    if (!tables.has(name)) download(name);
    return tables.get(name);
  },
  report: (name, value) => send("report", name, value),
  async prepare() {
    await claimTable();
    await recover();
    if (mayBeCleared()) send("report", "storage", "may-be-cleared");
    if (sharesFiles()) send("report", "files", "shared");
    watchWakeLock(send);
  },
  connect(handle) {
    if (!mayPlay()) return;
    python = handle;
    for (const report of early.splice(0)) python(...report);
    send("open", location.hash);
  },
};

ignoreStrayTaps();
mindViewport();
listen(send);
listenForFiles(send);
