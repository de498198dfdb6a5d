// Starts Python, and speaks for the page until Python has painted it.
// The build bundles its static imports. The rest are fetched, so that it can report their failure.
import { fixture } from "./elements.js";
import { _, wordsAreHere } from "./language.js";
import { prefix } from "./storage/prefix.js";

const PATIENCE_MS = 30_000;
const RESTARTED = "pubdice:restarted";
/** @typedef {() => [title: string, reason?: string]} Words Asked for again in a new language. */
/** @satisfies {Record<string, Words>} */
const TROUBLES = {
  download: () => [
    _("The download broke off"),
    _("Part of Pub Dice did not arrive. Check the connection and try again. Saved games are safe."),
  ],
  storage: () => [
    _("Pub Dice cannot start without storage"),
    _(
      "This browser is not letting it store anything. Allow cookies and site data for this site, " +
        "leave private browsing or free some space, then try again.",
    ),
  ],
  browser: () => [
    _("This browser cannot run Pub Dice"),
    _(
      "It needs WebAssembly, in Safari 16.4, Chrome 117, Firefox 121 or later. " +
        "On an iPad, Lockdown Mode turns WebAssembly off.",
    ),
  ],
  slow: () => [
    _("This is taking too long"),
    _("Pub Dice is still trying to start. You can wait, or check the connection and try again."),
  ],
  crash: () => [
    _("Pub Dice could not start"),
    _("Something went wrong as it opened. Saved games are safe."),
  ],
};

/**
 * As much of PyScript's hooks as is used.
 * @typedef {object} Hooks
 * @property {Record<string, Set<unknown>>} worker
 * @property {{ onReady: Set<(python: Interpreter) => void> }} main
 * @typedef {object} Interpreter
 * @property {{ stderr(error: unknown): void }} io
 */

/** @param {string} name */
const part = (name) => fixture(`boot-${name}`);
const panel = fixture("boot");
const starting = new AbortController();
const whileStarting = { signal: starting.signal };
const plainFetch = globalThis.fetch;
let failed = false;
let patient = false;
let watchdog = 0;

/** @type {Words} */
let saying = () => [""];

function reword() {
  const [title, reason = ""] = saying();
  part("title").textContent = title;
  part("reason").textContent = reason;
  part("retry").textContent = _("Try again");
  // Trouble is better told in English than not at all.
  if (wordsAreHere() || panel.dataset.state === "stuck") panel.removeAttribute("lang");
}

/**
 * @param {string} state
 * @param {Words} words
 */
function show(state, words, detail = "") {
  panel.dataset.state = state;
  part("detail").textContent = detail;
  saying = words;
  reword();
}

/** Home is of use as it stands. For anything else, page/early.js says whether the page is. */
function earlyPageShown() {
  if ("pubdice" in globalThis) return document.documentElement.hasAttribute("data-early-page");
  return /^#?\/?$/.test(location.hash);
}

function showWaiting() {
  if (failed) return;
  show(earlyPageShown() ? "loading" : "opening", () => [_("Getting the dice out…")]);
}

/**
 * Notes whether this tab has started over by itself. False if that is no news, or cannot be noted.
 * @param {boolean} restarted
 */
function noteRestart(restarted) {
  try {
    if (restarted === (sessionStorage.getItem(RESTARTED) !== null)) return false;
    if (restarted) sessionStorage.setItem(RESTARTED, "");
    else sessionStorage.removeItem(RESTARTED);
    return true;
  } catch {
    return false;
  }
}

/** @param {unknown} error */
function isTrap(error) {
  return typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;
}

/**
 * @param {keyof typeof TROUBLES} trouble
 * @param {unknown} [error]
 */
function fail(trouble, error) {
  if (failed || starting.signal.aborted) return;
  failed = true;
  clearTimeout(watchdog);
  // WebKit now and then traps in sound WebAssembly, and the next start goes well.
  if (isTrap(error) && noteRestart(true)) return location.reload();
  // The last line of a Python traceback names the cause.
  const detail = String(error instanceof Error ? error.message : (error ?? ""))
    .trim()
    .split("\n")
    .pop();
  show("stuck", TROUBLES[trouble], detail);
}

/**
 * A promise's result, or else a message and no result ever.
 * @template T
 * @param {keyof typeof TROUBLES} trouble
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function orFail(trouble, promise) {
  return promise.catch((error) => new Promise(() => fail(trouble, error)));
}

/** Something moved, so the watchdog starts its wait again. */
function alive() {
  if (failed || patient || starting.signal.aborted) return;
  if (panel.dataset.state === "stuck") showWaiting();
  clearTimeout(watchdog);
  watchdog = setTimeout(() => show("stuck", TROUBLES.slow), PATIENCE_MS);
}

/**
 * A first visit starts on a part of the app in place of the whole. See page/first_visit.js.
 * Stored games could be of any kind, so they need the whole.
 */
function isFirstVisit() {
  if (navigator.serviceWorker?.controller) return false;
  const piles = ["playing/", "finished/"].map((pile) => prefix + pile);
  try {
    return !Object.keys(localStorage).some((key) => piles.some((pile) => key.startsWith(pile)));
  } catch {
    return true;
  }
}

/**
 * Fetches the big files all at once, and hands each over when the runtime asks for it.
 * The runtime would ask in turn, and hangs without a word if one of them breaks off.
 * @param {Record<string, number>} sizes
 * @param {Promise<void>} prepared The app reads storage as it starts, so its code waits for this.
 */
function download(sizes, prepared) {
  const unwanted = panel.hasAttribute("data-part") ? "/app.zst" : "/first.zst";
  for (const path of Object.keys(sizes)) if (path.endsWith(unwanted)) delete sizes[path];
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const responses = new Map();
  let arrived = 0;

  /**
   * @param {string} path
   * @param {Response} response
   */
  async function follow(path, response) {
    if (!response.ok) throw new Error(`${path}: error ${response.status}`);
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
    let size = 0;
    for (let chunk; !(chunk = await reader.read()).done;) {
      size += chunk.value.length;
      arrived += chunk.value.length;
      part("progress").setAttribute("value", `${(0.9 * arrived) / total}`);
      alive();
    }
    if (size !== sizes[path]) throw new Error(`${path}: ${size} of ${sizes[path]} bytes`);
  }

  for (const path of Object.keys(sizes)) {
    const response = plainFetch(path);
    const followed = orFail(
      "download",
      response.then((answer) => follow(path, answer)),
    );
    // WebAssembly is compiled as it arrives; the rest is of no use until it is whole.
    const waits = [path.endsWith(".wasm") || followed, path.endsWith(".zst") && prepared];
    const usable = Promise.all(waits).then(() => response);
    const asked = path.replace("first.zst", "app.zst");
    responses.set(new URL(asked, location.href).href, orFail("download", usable));
  }
  globalThis.fetch = (resource, options) => {
    const response = responses.get(String(resource));
    responses.delete(String(resource));
    if (!responses.size) globalThis.fetch = plainFetch;
    return response ?? plainFetch(resource, options);
  };
}

/**
 * PyScript opens a database of its own, and waits for ever if it cannot.
 * @returns {Promise<void>}
 */
function checkStorage() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("pubdice:probe");
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}

/** @param {URL} runtime */
async function startPython(runtime) {
  // Stack switching crashes some tablets, and nothing here needs it.
  for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);
  /** @type {{ hooks: Hooks }} */
  const { hooks } = await orFail("download", import(`${runtime}core.js`));
  // PyScript builds its worker hooks with eval, which the page's policy forbids.
  for (const hook of Object.values(hooks.worker)) hook.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      if (error instanceof Error) fail("crash", error);
    };
  });
}

/** WebKit may run this script before the style sheet is here. */
async function checkStyles() {
  const applied = () => getComputedStyle(panel).position === "fixed";
  if (!applied() && document.readyState !== "complete") {
    const link = document.querySelector("link[rel=stylesheet]");
    await new Promise((settled) => {
      link?.addEventListener("load", settled);
      link?.addEventListener("error", settled);
      // For a sheet that had already failed.
      addEventListener("load", settled);
    });
  }
  if (applied()) return;
  panel.scrollIntoView();
  throw new Error(_("The style sheet is missing."));
}

/** WebKit remembers a preload that failed, even across reloads, until the file is fetched anew. */
function forgetFailures() {
  const links = [...document.querySelectorAll("link[rel=modulepreload]")];
  const fetches = links.map((link) =>
    plainFetch(link.getAttribute("href") ?? "", { cache: "reload" }).then((answer) =>
      answer.blob(),
    ),
  );
  return Promise.race([
    Promise.allSettled(fetches),
    new Promise((done) => setTimeout(done, PATIENCE_MS / 2)),
  ]);
}

/** @param {string} path */
function preload(path) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href: path }),
  );
}

/** Settles once this tab may read what is stored, and a board's picture is up if there is one. */
async function preparePage() {
  // Waiting for another tab to let go is no fault, so the watchdog sleeps through it.
  patient = true;
  clearTimeout(watchdog);
  await globalThis.pubdice.prepare();
  patient = false;
  alive();
}

async function boot() {
  showWaiting();
  if (typeof WebAssembly !== "object") return fail("browser");
  alive();
  panel.toggleAttribute("data-part", isFirstVisit());
  const storage = orFail("storage", checkStorage());
  const [page, offline] = ["./page.js", "./offline.js"].map((path) =>
    orFail("download", import(path)),
  );
  const prepared = orFail("download", page.then(checkStyles)).then(preparePage);
  // On the way back to a game its picture comes first, and the large files would hold that up.
  const resuming = document.documentElement.hasAttribute("data-resuming");
  if (resuming) await page;
  panel.dataset.modules?.split(" ").forEach(preload);
  if (resuming) await prepared;
  download(JSON.parse(panel.dataset.downloads ?? ""), prepared);
  const runtime = new URL(panel.dataset.runtime ?? "", location.href);
  Promise.all([offline, page]).then(([{ reportIfUnstored }]) => reportIfUnstored());
  await Promise.all([storage, orFail("download", import(`${runtime}pyodide.mjs`))]);
  await startPython(runtime);
}

/** The fault may lie in the stored release, so take a newer one if there is one. */
async function retry() {
  failed = false;
  show("opening", () => [_("Trying again…")]);
  await forgetFailures();
  await import("./offline.js").then(({ takeUpdate }) => takeUpdate()).catch(() => {});
  location.reload();
}

/** @param {unknown} error */
function crashed(error) {
  // Each browser words a failed import in its own way, but all make it a TypeError.
  const missing = error instanceof TypeError && /import|fetch|load/i.test(error.message);
  fail(missing ? "download" : "crash", error);
}

part("retry").addEventListener("click", retry);
addEventListener("hashchange", showWaiting, whileStarting);
addEventListener("pubdice:early", showWaiting, whileStarting);
addEventListener("pubdice:language", reword, whileStarting);
addEventListener("error", (event) => crashed(event.error ?? event.message), whileStarting);
addEventListener("unhandledrejection", (event) => crashed(event.reason), whileStarting);
addEventListener(
  "pubdice:paint",
  async () => {
    starting.abort();
    clearTimeout(watchdog);
    noteRestart(false);
    (await import("./offline.js")).keepOffline();
  },
  whileStarting,
);
boot().catch(crashed);
