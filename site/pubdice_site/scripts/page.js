// What Python sees of the page. Actions go to it, and frames come back.
import { _, cataloguePath, languages } from "./language.js";
import { watchWakeLock } from "./page/awake.js";
import { loadCodesWhenShown, watchPhones } from "./page/phones.js";
import { cover } from "./page/cover.js";
import { listenForPeeks } from "./page/cup.js";
import { sharesFiles } from "./effects/files.js";
import { listenForDrags } from "./page/drag.js";
import { leaveEarlyPages, showEarlyPages, showPicture } from "./page/early.js";
import { appFile, fetchFile, hasFile } from "./page/files.js";
import { fetchGamesAhead, gamePath } from "./page/first_visit.js";
import { listen } from "./page/input.js";
import { listenForKeys } from "./page/keys.js";
import { paint, skipToLanding } from "./page/paint.js";
import { keepPicture, keepPictureWhenHidden } from "./page/picture.js";
import { note } from "./storage/prefix.js";
import { recover } from "./storage/recovery.js";
import { mayBeCleared, store } from "./storage/store.js";
import { claimTable, mayPlay } from "./storage/tabs.js";
import { ignoreStrayTaps } from "./page/taps.js";
import { listenForFlicks } from "./throw/flick.js";
import { listenForShakes } from "./throw/shake.js";
import { listenForFiles } from "./page/upload.js";
import { mindViewport } from "./page/viewport.js";

/** @typedef {(action: string, arg: string, text: string) => string} Python */

/** How long the start waits for a board's picture. One that comes later is still shown. */
const PICTURE_MS = 250;

/** @type {Python | undefined} */
let python;
/** @type {Parameters<Python>[]} */
const early = [];
/** @type {Frame | undefined} */
let lastFrame;

/**
 * Python shows its own faults. This is for one that takes Python, or the painting, with it.
 * @param {unknown} error
 */
function collapse(error) {
  console.error(error);
  python = undefined;
  const id = location.hash.split("/").at(-1);
  const saved = note(`playing/${id}`) ?? note(`finished/${id}`) ?? "";
  const words = _("Your games are safe, up to the last move.");
  cover(_("Something went wrong"), words, _("Carry on"), `${error}\n\n${saved}`).then(() =>
    location.reload(),
  );
}

/** @type {Send} */
function send(action, arg = "", text = "") {
  if (!python && action === "report") early.push([action, arg, text]);
  const byItself = ["wake", "report", "scan"].includes(action);
  // Neither news of the device nor a file that arrives may cut a throw short.
  if (byItself && document.documentElement.hasAttribute("data-tumbling")) {
    return addEventListener("pubdice:paint", () => setTimeout(send, 0, action, arg, text), {
      once: true,
    });
  }
  if (!python || !mayPlay()) return;
  try {
    const frame = (lastFrame = JSON.parse(python(action, arg, text)));
    paint(frame, send, byItself);
    keepPicture(frame);
  } catch (error) {
    collapse(error);
  }
}

export const page = {
  store,
  languages,
  now: () => Date.now(),
  randomWord: () => crypto.getRandomValues(new Uint32Array(1))[0],
  /** @param {string} path */
  file: (path) => appFile(path, send),
  /**
   * @param {string} name
   * @param {string} value
   */
  report: (name, value) => send("report", name, value),
  async prepare() {
    const recovered = claimTable().then(recover);
    // A picture is only a convenience, so boot.js must not hear of its failure.
    const pictured = showPicture(recovered).catch(() => {});
    await recovered;
    await Promise.race([pictured, new Promise((giveUp) => setTimeout(giveUp, PICTURE_MS))]);
    if (mayBeCleared()) send("report", "storage", "may-be-cleared");
    if (sharesFiles()) send("report", "files", "shared");
    watchWakeLock(send);
    watchPhones(send);
  },
  /** @param {Python} handle */
  connect(handle) {
    if (!mayPlay()) return;
    const catalogue = cataloguePath();
    const missing = [catalogue, gamePath()].find((path) => path && !hasFile(path));
    if (missing) {
      // If this fails, boot.js hears of it.
      fetchFile(missing).then(() => page.connect(handle));
      return;
    }
    python = handle;
    if (catalogue) python("report", "language", document.documentElement.lang);
    for (const report of early.splice(0)) python(...report);
    const { seats, sought, waiting } = leaveEarlyPages();
    if (seats) python("seat-early", "", seats);
    send("open", location.hash);
    if (sought && document.getElementById("search")) send("search", "", sought);
    if (lastFrame) waiting?.(lastFrame, send);
  },
};

globalThis.pubdice = page;
// The click that ends a flick must be swallowed before it can land the dice.
listenForFlicks(send);
ignoreStrayTaps(skipToLanding);
mindViewport(send);
listenForShakes(send);
fetchGamesAhead();
listen(send);
listenForKeys(send, skipToLanding);
listenForPeeks(send);
listenForDrags(send);
listenForFiles(send);
loadCodesWhenShown(send);
keepPictureWhenHidden();
showEarlyPages();
if (cataloguePath()) fetchFile(cataloguePath()).catch(() => {});
