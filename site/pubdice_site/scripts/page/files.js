// Files that Python asks for as it needs them: strategy files, languages, and the whole of the app.

const RETRY_MS = 3000;
const PATIENCE_MS = 60_000;
/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** @type {Set<string>} */
const awaited = new Set();

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url), {
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new TypeError(`${path} did not load: error ${response.status}`);
  files.set(path, new Uint8Array(await response.arrayBuffer()));
}

/** @param {string} path In the app's folder. */
export const hasFile = (path) => files.has(path);

/** @param {string} path In the app's folder. */
export async function fetchFile(path) {
  if (!files.has(path) && !downloads.has(path))
    downloads.set(
      path,
      download(path).finally(() => downloads.delete(path)),
    );
  await downloads.get(path);
}

/**
 * @param {string} path
 * @param {Send} send
 */
async function fetchForPython(path, send) {
  awaited.add(path);
  try {
    await fetchFile(path).finally(() => awaited.delete(path));
    send("report", "downloads", "ready");
  } catch {
    send("report", "downloads", "failed");
    await new Promise((retry) => setTimeout(retry, RETRY_MS));
  }
  send("wake");
}

/**
 * Its bytes if they are here. If not, Python gets a "wake" when they are, or may be asked for again.
 * @param {string} path In the app's folder.
 * @param {Send} send
 */
export function appFile(path, send) {
  if (!files.has(path) && !awaited.has(path)) fetchForPython(path, send);
  return files.get(path);
}
