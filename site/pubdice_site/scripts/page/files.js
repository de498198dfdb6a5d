// Files that Python asks for as it needs them: strategy files, and the whole of the app.

const RETRY_MS = 3000;
const PATIENCE_MS = 60_000;
/** @type {Map<string, Uint8Array | undefined>} */
const files = new Map();

/**
 * @param {string} path
 * @param {Send} send
 */
async function download(path, send) {
  files.set(path, undefined);
  try {
    const response = await fetch(new URL(`../${path}`, import.meta.url), {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok) throw new Error(response.statusText);
    files.set(path, new Uint8Array(await response.arrayBuffer()));
    send("report", "downloads", "ready");
  } catch {
    files.delete(path);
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
  if (!files.has(path)) download(path, send);
  return files.get(path);
}
