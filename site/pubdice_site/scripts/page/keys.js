// The keys of a board, which screens/keys.html lists.
import { around, fixture } from "../elements.js";
import { TEXT, nextThing, ring } from "./focus.js";

/** An Enter that comes sooner after typing is the end of what was being typed. */
const TYPING_MS = 1500;
const DOUBLE_PRESS_MS = 500;
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const root = document.documentElement;
/** When somebody last typed on after their field had gone. */
let cutOff = 0;
let rolled = 0;

/**
 * When time runs out, the rest of an answer must not press whatever has the focus next.
 * @param {KeyboardEvent} event
 */
function isTyping({ key, timeStamp }) {
  if (!cutOff || key === "Shift" || key === "Dead") return false;
  const paused = timeStamp - cutOff > TYPING_MS;
  // A letter or a space may come after any pause. Enter, Tab or an arrow ends this.
  const typing = key === "Enter" ? !paused : key.length === 1 || key === "Backspace";
  cutOff = typing ? timeStamp : 0;
  return typing;
}

/**
 * Keeps one more die of this face or, if they are all kept, puts them back.
 * @param {string} face
 * @param {Send} send
 */
function keep(face, send) {
  /** @param {boolean} pressed */
  const die = (pressed) =>
    /** @type {HTMLElement | null} */ (
      document.querySelector(`#dice [data-do][aria-pressed=${pressed}]:has([data-face="${face}"])`)
    );
  /** @param {HTMLElement} one */
  const press = ({ dataset }) => send(dataset.do ?? "", dataset.arg);
  const [loose, before] = [die(false), nextThing()];
  if (loose) press(loose);
  else if (!die(true)) send("say", "dice");
  else for (let left = 6, one; left && (one = die(true)); left--) press(one);
  follow(before);
}

/** @param {HTMLElement | undefined} before The next thing to do, before a number was pressed. */
function follow(before) {
  if (nextThing() !== before) nextThing()?.focus();
}

/** @param {KeyboardEvent} event */
function step(event) {
  const [choices, held] = [ring(), /** @type {HTMLElement} */ (document.activeElement)];
  const at = choices.indexOf(held);
  // Anywhere else, the arrows scroll or choose.
  if (!choices.length || (at < 0 && !held.matches("body, h1, button, a"))) return;
  event.preventDefault();
  choices.at(at < 0 ? 0 : (at + STEPS[event.key]) % choices.length)?.focus();
}

/**
 * @param {KeyboardEvent} event
 * @param {Send} send
 * @param {() => boolean} land
 */
function onBoard(event, send, land) {
  const key = event.key.toUpperCase();
  if (event.key in STEPS) {
    land();
    return step(event);
  }
  if (key === "ENTER" || key === " ") {
    // What it would press is about to change. In mid-throw, taps.js sees to that.
    if (!root.hasAttribute("data-tumbling") && land()) event.preventDefault();
    return;
  }
  if (key.length > 1 && key !== "BACKSPACE") return;
  if (event.repeat && key !== "BACKSPACE") return;
  const landed = land();
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (control instanceof HTMLElement && !control.matches("[aria-disabled=true]")) {
    const before = nextThing();
    control.click();
    if (control.dataset.do === "draft") follow(before);
  } else if (/[1-6]/.test(key) && document.querySelector("#dice [aria-pressed]")) keep(key, send);
  // A number that cannot be used is answered with what can.
  else if (/\d/.test(key) && document.querySelector("#dice [data-face]")) send("say", "dice");
  else if (key === "R" && !landed && event.timeStamp - rolled > DOUBLE_PRESS_MS) {
    rolled = event.timeStamp;
    send("roll");
  }
}

/**
 * @param {Send} send
 * @param {() => boolean} land Shows a frame that is waiting, and says whether there was one.
 */
export function listenForKeys(send, land) {
  addEventListener("pubdice:cut-off", () => (cutOff = performance.now()));
  addEventListener("pointerdown", () => {
    cutOff = 0;
    if (!root.hasAttribute("data-tumbling")) land();
  });
  document.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter must not play everybody's turns.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const field = around(event, TEXT);
    if (event.key === "F2") {
      if (fixture("say-time")) send("say", "time");
    } else if (event.key === "Escape" && fixture("page-keys")) {
      fixture("back")?.click();
    } else if (field) {
      cutOff = 0;
      if (event.key !== "Enter" || !field.dataset.enter) return;
      event.preventDefault();
      const next = document.getElementById(field.dataset.enter);
      if (next?.hasAttribute("data-on-enter")) next.click();
      else next?.focus();
    } else if (fixture("by-ear") && !around(event, "select")) {
      if (isTyping(event)) event.preventDefault();
      else onBoard(event, send, land);
    }
  });
}
