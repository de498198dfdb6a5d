// The service worker. The build puts FILES above this line: each path with its hash.
//
// A file is stored under its URL and its hash, so releases share one cache without ever mixing,
// and a file that has not changed is copied instead of downloaded.

const SCOPE = self.registration.scope;
const CACHE = `pubdice:${new URL(SCOPE).pathname}`;
const PATHS = Object.keys(FILES);
/** People can play without the strategy tables, so a first visit stores those last. */
const FOR_PLAY = PATHS.filter((path) => !path.includes("/tables/"));
const NOT_STORED = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Pub Dice</title>
<body style="margin:20vh 2rem;background:#0d3227;color:#f7f0de;font:1.3rem system-ui;text-align:center">
<h1>Pub Dice needs a connection once more</h1>
<p>The browser has cleared its offline copy. Connect, and it will store a new one.</p>
<p><a href="" style="color:#f3c864">Try again</a></p>`;

const tag = (path) => `?${encodeURIComponent(FILES[path])}`;
const key = (path) => SCOPE + path + tag(path);
const pathOf = (url) => url.split(/[?#]/)[0].slice(SCOPE.length) || "index.html";
const storedKeys = async (cache) => (await cache.keys()).map(({ url }) => url);

/** The hash makes the HTTP cache safe to use, and turns down a half-deployed release. */
async function download(path) {
  const get = (cache) => fetch(SCOPE + path, { integrity: FILES[path], cache });
  const response = await get("default").catch(() => get("reload"));
  // Some hosts redirect index.html, and a page may not be answered with a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function fill(paths) {
  const cache = await caches.open(CACHE);
  const stored = await storedKeys(cache);
  const missing = paths.filter((path) => !stored.includes(key(path)));
  const results = await Promise.allSettled(
    missing.map(async (path) => {
      const twin = stored.find((url) => url.endsWith(tag(path)));
      const copy = twin && (await cache.match(twin));
      // A module's imports follow its response's URL, which a new response does not have.
      await cache.put(key(path), copy ? new Response(copy.body, copy) : await download(path));
    }),
  );
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

async function has(paths) {
  const stored = await storedKeys(await caches.open(CACHE));
  return paths.every((path) => stored.includes(key(path)));
}

/** Drops other releases' files, unless an open page or a coming release may need them. */
async function tidy() {
  const pages = await self.clients.matchAll();
  const cache = await caches.open(CACHE);
  const wanted = PATHS.map(key);
  const unwanted = (await storedKeys(cache)).filter((url) => !wanted.includes(url));
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(unwanted.map((url) => cache.delete(url)));
}

async function respond(request) {
  const path = pathOf(request.url);
  const known = Object.hasOwn(FILES, path);
  // A page of the last release may still be finishing its game.
  const options = { cacheName: CACHE, ignoreVary: true, ignoreSearch: !known };
  const stored = await caches.match(known ? key(path) : request.url, options).catch(() => null);
  if (stored) return stored;
  if (path !== "index.html") return fetch(request);
  return fetch(request).catch(
    () => new Response(NOT_STORED, { headers: { "Content-Type": "text/html" } }),
  );
}

async function answer({ question, script }) {
  const mine = Boolean(script) && Object.hasOwn(FILES, pathOf(script));
  if (question === "take-over") return self.skipWaiting();
  if (question === "mine") return mine;
  if (question === "fill-for-play") return fill(FOR_PLAY).then(() => true);
  if (question === "refill") await fill(PATHS);
  if (mine) await tidy();
  return has(PATHS);
}

// An update must be whole before it replaces a release that is.
self.addEventListener("install", (event) => event.waitUntil(fill(self.registration.active ? PATHS : FOR_PLAY)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(respond(event.request));
});
self.addEventListener("message", (event) => {
  const reply = (value) => event.ports[0]?.postMessage(value);
  event.waitUntil(answer(event.data).then(reply, () => reply(false)));
});
