// Puts a frame on the page: the dice first, and everything else when they land.
import { keepAwake } from "./awake.js";
import { effects } from "./effects.js";
import morphdom from "./morphdom.js";
import { fly } from "./motion.js";
import { changing } from "./taps.js";

const root = document.documentElement;
const app = document.getElementById("app");
const live = document.getElementById("live");
const parser = document.createElement("template");
const small = matchMedia("(max-width: 700px), (max-height: 620px)");
let followed, landing, landingTimer, wakeTimer;

function morph(from, to) {
  morphdom(from, to, {
    onBeforeElUpdated(old, fresh) {
      if (old.isEqualNode(fresh) && !old.querySelector("input, select")) return false;
      if (old === document.activeElement && old.matches("input[type=text]")) fresh.value = old.value;
      return true;
    },
  });
}

function refocus(wanted, held) {
  if (!wanted && (held === document.body || held === document.activeElement)) return;
  const found = [wanted, held.id, "main", "title"].map((id) => id && document.getElementById(id));
  const target = found.find(Boolean);
  target?.focus({ preventScroll: !target.matches("input") });
}

// On a phone the board scrolls, and the player whose turn it is must not be out of sight.
function followTurn() {
  const up = app.querySelector(".board .up");
  if (up !== followed) up?.scrollIntoView({ block: "nearest", inline: "center" });
  followed = up;
}

function land(frame, next, send, byItself) {
  clearTimeout(landingTimer);
  landing = undefined;
  root.removeAttribute("data-tumbling");
  const held = document.activeElement;
  // A different screen starts afresh, unscrolled and with no transitions from the last.
  const justOpened = app.firstElementChild?.id !== next.id;
  changing(byItself, () => (justOpened ? app.replaceChildren(next) : morph(app.firstElementChild, next)));
  refocus(frame.focus, held);
  fly(app, frame.pace, justOpened);
  if (small.matches) followTurn();
  if (frame.announcement) {
    // A new node, so that the same words twice are read twice.
    live.replaceChildren(Object.assign(document.createElement("p"), { textContent: frame.announcement }));
  }
  for (const effect of frame.effects) if (!effect.early) effects[effect.do](effect, send);
  if (frame.wake_in !== null) wakeTimer = setTimeout(send, frame.wake_in * 1000, "wake");
  root.setAttribute("data-ready", "");
  dispatchEvent(new Event("pubdice:paint"));
}

/** `byItself` is whether the frame answers a timer or a report, and not a person. */
export function paint(frame, send, byItself) {
  landing?.();
  clearTimeout(wakeTimer);
  if (document.title !== frame.title) document.title = frame.title;
  root.toggleAttribute("data-playing", frame.playing);
  root.toggleAttribute("data-audible", frame.audible);
  if (root.style.getPropertyValue("--pace") !== `${frame.pace}`) root.style.setProperty("--pace", frame.pace);
  keepAwake(frame.playing);
  for (const effect of frame.effects) if (effect.early) effects[effect.do](effect, send);
  parser.innerHTML = frame.html;
  const next = parser.content.firstElementChild;
  if (!frame.tumble) return land(frame, next, send, byItself);

  for (const dice of next.querySelectorAll("[data-early]")) {
    const shown = document.getElementById(dice.id);
    if (shown) morph(shown, dice.cloneNode(true));
  }
  root.setAttribute("data-tumbling", "");
  landing = () => land(frame, next, send, byItself);
  landingTimer = setTimeout(landing, frame.tumble * 1000);
}
