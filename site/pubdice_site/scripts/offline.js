// Keeps the app stored for offline play, and moves to a new release between games.

const HEAD_START_MS = 1000;
const QUIET_MS = 1000;
const RETRY_MS = 60_000;
const UPDATE_PATIENCE_MS = 15_000;

const workers = navigator.serviceWorker;
const page = document.documentElement;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let outdated = false;
let busy = false;
let quiet = 0;
let retry = 0;
let reported = "";

/** @param {string} state */
function report(state) {
  if (state !== reported) globalThis.pubdice.report("offline", (reported = state));
}

/**
 * Settles once a worker has reached one of some states, or has been dropped.
 * @param {ServiceWorker} worker
 * @param {...ServiceWorkerState} states
 */
function reaches(worker, ...states) {
  return new Promise((resolve) => {
    const look = () => [...states, "redundant"].includes(worker.state) && resolve(undefined);
    worker.addEventListener("statechange", look);
    look();
  });
}

/**
 * @param {ServiceWorker} worker
 * @param {string} question
 * @returns {Promise<unknown>}
 */
function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    // Such as this page's language and fonts, and the strategy file of its game.
    const used = performance.getEntriesByType("resource").map(({ name }) => name);
    worker.postMessage({ question, script: import.meta.url, used }, [port2]);
    reaches(worker).then(resolve);
  });
}

/** Only home is left without warning: any other screen may hold a game or half-typed names. */
function betweenGames() {
  return !page.hasAttribute("data-playing") && /^#?\/?$/.test(location.hash);
}

/** @param {ServiceWorker} worker */
async function takeOver(worker) {
  busy = true;
  worker.postMessage({ question: "take-over" });
  await reaches(worker, "activating", "activated");
  busy = false;
}

function applyUpdate() {
  clearTimeout(quiet);
  if (!betweenGames()) return;
  if (outdated) return location.reload();
  if (!registration?.waiting) return;
  // A request that reaches the old worker as it gives way stalls Chromium's handover. So let
  // home fetch its fonts and icon first, and ask the worker nothing meanwhile.
  quiet = setTimeout(() => {
    if (betweenGames() && registration?.waiting && !busy) takeOver(registration.waiting);
  }, QUIET_MS);
}

async function store() {
  registration = await workers.register("sw.js", { updateViaCache: "none" });
  if (!registration) return "unavailable";
  registration.onupdatefound = watchUpdate;
  watchUpdate();
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (worker) await reaches(worker, "activated");
  if (worker?.state !== "activated") return "failed";
  if (await ask(worker, "whole")) return "ready";
  report("saving");
  if (!(await ask(worker, "fill-for-play"))) return "failed";
  report("playable");
  return (await ask(worker, "refill")) ? "ready" : "failed";
}

async function watchUpdate() {
  const worker = registration?.installing;
  if (worker) await reaches(worker, "installed", "activating", "activated");
  applyUpdate();
}

async function check() {
  if (busy) return;
  busy = true;
  clearTimeout(retry);
  const state = await store().catch(({ name }) =>
    name === "SecurityError" ? "unavailable" : "failed",
  );
  busy = false;
  report(state);
  applyUpdate();
  if (state === "failed") retry = setTimeout(check, RETRY_MS);
}

/** A tablet may keep the page open for weeks, so look again whenever it comes back. */
function revisit() {
  if (document.hidden) return;
  registration?.update().catch(() => {});
  check();
}

/** Call before the app is up, which then has no need to draw its first page twice. */
export function reportIfUnstored() {
  if (!workers?.controller) report(workers ? "saving" : "unavailable");
}

/** Call once the app is up: storing it must not slow the first start. */
export function keepOffline() {
  if (!workers) return;
  workers.addEventListener("controllerchange", async () => {
    outdated = workers.controller !== null && (await ask(workers.controller, "mine")) === false;
    applyUpdate();
    check();
  });
  addEventListener("pubdice:paint", applyUpdate);
  addEventListener("online", revisit);
  document.addEventListener("visibilitychange", revisit);
  if (workers.controller) return check();
  setTimeout(check, HEAD_START_MS);
}

/** For a page that could not start: switch to the newest release, if that is quickly done. */
export function takeUpdate() {
  async function update() {
    const known = await workers?.getRegistration();
    await known?.update().catch(() => {});
    if (known?.installing) await reaches(known.installing, "installed", "activating", "activated");
    if (known?.waiting) await takeOver(known.waiting);
  }
  return Promise.race([update(), new Promise((done) => setTimeout(done, UPDATE_PATIENCE_MS))]);
}
