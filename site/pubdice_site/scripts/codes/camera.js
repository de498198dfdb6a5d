// Reads QR codes from the camera. A picture goes to the reader, in this page, and nowhere else.
import { prepareZXingModule, purgeZXingModule, readBarcodes } from "zxing-wasm/reader";

const BETWEEN_PICTURES_MS = 120;
/** A code that has been out of sight for this long is news again. */
const FORGET_MS = 3000;
/** How long a code may be seen and not read before that is mentioned. */
const PATIENCE_MS = 2500;
// The tablet lies on its back, so only the front camera sees anything.
const WANTED = { video: { facingMode: "user", width: { ideal: 1280 }, height: { ideal: 720 } } };
/** @type {Record<string, string>} */
const FAULTS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };

// Left alone, the library would fetch its WebAssembly from another site.
const overrides = { locateFile: () => new URL("reader.wasm", import.meta.url).href };

/** Resolves to a stream, or to the word for what went wrong. */
async function openCamera() {
  if (!navigator.mediaDevices) return isSecureContext ? "missing" : "insecure";
  try {
    await prepareZXingModule({ overrides, fireImmediately: true });
  } catch {
    purgeZXingModule();
    return "no-reader";
  }
  return navigator.mediaDevices.getUserMedia(WANTED).catch(({ name }) => FAULTS[name] ?? "busy");
}

/**
 * @param {HTMLVideoElement} video
 * @param {CanvasRenderingContext2D} pen
 */
async function codesIn(video, pen) {
  const { videoWidth: width, videoHeight: height } = video;
  if (!width || document.hidden) return [];
  Object.assign(pen.canvas, { width, height });
  pen.drawImage(video, 0, 0);
  const picture = pen.getImageData(0, 0, width, height);
  return readBarcodes(picture, { formats: ["QRCode"], returnErrors: true });
}

/**
 * @param {HTMLVideoElement} video
 * @param {MediaStream} stream
 * @param {Send} send
 */
async function read(video, stream, send) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  /** @type {Map<string, number>} */
  const lastSeen = new Map();
  const blur = { from: 0, to: -Infinity };
  let wasStuck = false;
  send("report", "camera", "on");
  while (stream.active) {
    const codes = await codesIn(video, pen);
    if (!stream.active) return;
    const now = performance.now();
    const good = codes.filter((code) => code.isValid);
    if (good.length) blur.to = -Infinity;
    else if (codes.length) {
      if (now - blur.to > FORGET_MS) blur.from = now;
      blur.to = now;
    }
    const stuck = blur.to - blur.from > PATIENCE_MS && now - blur.to < FORGET_MS;
    if (stuck !== wasStuck) send("report", "camera", stuck ? "unreadable" : "on");
    wasStuck = stuck;
    for (const { text } of good) {
      const news = now - (lastSeen.get(text) ?? -Infinity) > FORGET_MS;
      if (news) send("scan", "", text);
      lastSeen.set(text, performance.now());
    }
    await new Promise((next) => setTimeout(next, BETWEEN_PICTURES_MS));
  }
}

/**
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {Send} send
 */
export async function watchThrough(video, signal, send) {
  if (signal.aborted) return;
  send("report", "camera", "starting");
  const stream = await openCamera();
  if (typeof stream === "string") return send("report", "camera", stream);
  const stop = () => stream.getTracks().forEach((track) => track.stop());
  if (signal.aborted) return stop();
  signal.addEventListener("abort", stop);
  Object.assign(video, { srcObject: stream, muted: true, playsInline: true });
  try {
    await video.play();
    await read(video, stream, send);
  } catch {
    stop();
  }
  // The system took the camera away, or it would not play.
  if (!signal.aborted) send("report", "camera", "busy");
}
