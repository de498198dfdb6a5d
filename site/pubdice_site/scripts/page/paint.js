// Puts a frame on the page: the dice first, and everything else when they land.
import morphdom from "morphdom";
import { announce, fixture } from "../elements.js";
import { _, takeUpLanguage } from "../language.js";
import { keepAwake } from "./awake.js";
import { effects } from "../effects/effects.js";
import { openSoundSoon } from "../effects/sound.js";
import { clearAir, startThrow, takeUp } from "../throw/throw.js";
import { placeFinger } from "./finger.js";
import { HEAD_START_MS, byKeyboard, refocus, wordsOn } from "./focus.js";
import { facingOf, fly, swing } from "./motion.js";
import { keepingPlace } from "./place.js";
import { changing } from "./taps.js";

const root = document.documentElement;
const app = fixture("app");
const parser = document.createElement("template");
/** @type {Element | null} */
let followed = null;
/** @type {(() => void) | undefined} */
let landing;
let landingTimer = 0;
let wakeTimer = 0;
let keysOffered = false;

/**
 * @param {Node} from
 * @param {Node} to
 */
function morph(from, to) {
  morphdom(from, to, {
    onBeforeElUpdated(old, fresh) {
      if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
      if (old.isEqualNode(fresh) && !old.querySelector("input, select")) return false;
      const typing =
        old === document.activeElement && old instanceof HTMLInputElement && old.type === "text";
      if (typing && fresh instanceof HTMLInputElement) fresh.value = old.value;
      return true;
    },
  });
}

// On a phone the board scrolls, and the player whose turn it is must not be out of sight.
function followTurn() {
  const up = app.querySelector(".board .up");
  if (up === followed) return;
  followed = up;
  // Just before the frame is drawn, so that the page is laid out only once.
  requestAnimationFrame(() => {
    const board = up?.closest(".board");
    if (board && getComputedStyle(board).overflowY === "auto")
      up?.scrollIntoView({ block: "nearest", inline: "center" });
  });
}

/**
 * Says a frame's words, once.
 * @param {Frame} frame
 */
function tell(frame) {
  const offer = !keysOffered && byKeyboard() && fixture("by-ear");
  keysOffered ||= Boolean(offer);
  const keys = offer ? _("Question mark lists the keys.") : "";
  const parts = [frame.announcement, frame.for_reader, keys, frame.whisper];
  const words = parts.filter(Boolean).join(" ");
  if (words) announce(words, Boolean(frame.whisper));
  frame.announcement = frame.for_reader = frame.whisper = "";
  return words;
}

/**
 * @param {Frame} frame
 * @param {Element} next
 * @param {Send} send
 * @param {boolean} byItself
 * @param {number} [saved] The seconds by which the dice are down sooner than Python expects.
 */
function land(frame, next, send, byItself, saved = 0) {
  clearTimeout(landingTimer);
  landing = undefined;
  root.removeAttribute("data-tumbling");
  root.removeAttribute("data-telling");
  const held = /** @type {HTMLElement} */ (document.activeElement ?? document.body);
  const words = wordsOn(held);
  // To remove what has the focus would have the page laid out while it is half changed.
  if (held instanceof HTMLElement && held.id && app.contains(held))
    if (!next.querySelector(`#${CSS.escape(held.id)}`)) held.blur();
  // A different screen starts afresh, unscrolled and with no transitions from the last.
  const shown = app.firstElementChild;
  const justOpened = shown?.id !== next.id;
  const turn = justOpened ? 0 : facingOf(next) - facingOf(shown);
  const turnThePage = () => keepingPlace(app, () => app.replaceChildren(next));
  changing(byItself, () => (justOpened ? turnThePage() : morph(shown, next)));
  refocus(frame, held, words);
  fly(app, frame.pace, justOpened || !root.hasAttribute("data-ready"));
  swing(app, turn, frame.pace);
  takeUp(frame.in_hand);
  followTurn();
  placeFinger(app);
  // The last page's words would be old news, or in the old language.
  if (justOpened) fixture("live").replaceChildren();
  tell(frame);
  for (const effect of frame.effects) if (!effect.early) effects[effect.do](effect, send);
  if (frame.wake_in !== null)
    wakeTimer = setTimeout(send, frame.wake_in * 1000, "wake", saved ? `${saved}` : "");
  app.removeAttribute("lang");
  root.setAttribute("data-ready", "");
  dispatchEvent(new Event("pubdice:paint"));
}

/** @param {Frame | Picture} frame */
function dress({ title, look, pace }) {
  if (document.title !== title) document.title = title;
  for (const [key, value] of Object.entries(look))
    if (root.dataset[key] !== value) root.dataset[key] = value;
  if (root.style.getPropertyValue("--pace") !== `${pace}`)
    root.style.setProperty("--pace", `${pace}`);
}

/**
 * Shows a board as it last stood, with nothing on it making its entrance again.
 * @param {Picture} picture
 * @param {Element} page
 */
export function paintPicture(picture, page) {
  dress(picture);
  app.replaceChildren(page);
  app.removeAttribute("lang");
  for (const animation of app.getAnimations({ subtree: true }))
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  followTurn();
}

/**
 * `byItself` is whether the frame answers a timer or a report, and not a person.
 * @param {Frame} frame
 * @param {Send} send
 * @param {boolean} byItself
 */
export function paint(frame, send, byItself) {
  landing?.();
  // A clock's tick must not snatch the dice that are gliding home, or are being held.
  if (!byItself || frame.tumble) clearAir();
  clearTimeout(wakeTimer);
  dress(frame);
  if (root.lang !== frame.language) {
    fixture("live").replaceChildren();
    takeUpLanguage(frame.language);
  }
  root.toggleAttribute("data-playing", frame.playing);
  root.toggleAttribute("data-audible", frame.audible);
  root.toggleAttribute("data-shakes", frame.shakes);
  keepAwake(frame.playing);
  if (frame.audible) openSoundSoon();
  for (const effect of frame.effects) if (effect.early) effects[effect.do](effect, send);
  parser.innerHTML = frame.html;
  const next = /** @type {Element} */ (parser.content.firstElementChild);
  for (const id of frame.pointed)
    parser.content.getElementById(id)?.setAttribute("data-pointed", "");
  // At a keyboard, what has happened is heard before the control that comes next.
  const told =
    frame.moved_on && byKeyboard() && app.firstElementChild?.id === next.id && tell(frame);
  if (!frame.tumble) {
    landing = () => land(frame, next, send, byItself);
    root.toggleAttribute("data-telling", Boolean(told));
    if (told) landingTimer = setTimeout(landing, HEAD_START_MS);
    else landing();
    return;
  }

  const { seconds, glide } = startThrow(frame, () => {
    for (const dice of next.querySelectorAll("[data-early]")) {
      const shown = document.getElementById(dice.id);
      if (shown) morph(shown, dice.cloneNode(true));
    }
    root.setAttribute("data-tumbling", "");
  });
  // Not on the root, where each new value would restyle the whole page.
  for (const follower of app.querySelectorAll("[data-keeps-time]"))
    /** @type {HTMLElement} */ (follower).style.setProperty("--tumble", `${seconds}s`);
  const began = performance.now();
  landing = () => {
    const taken = (performance.now() - began) / 1000;
    land(frame, next, send, byItself, Math.max(0, frame.tumble - taken));
    glide();
  };
  landingTimer = setTimeout(landing, seconds * 1000);
}

/** Returns whether a frame was waiting. */
export function skipToLanding() {
  const waiting = landing;
  waiting?.();
  return Boolean(waiting);
}
