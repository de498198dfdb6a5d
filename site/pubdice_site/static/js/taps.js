// The one rule for stray taps.
//
// A tap is ignored if the control under the finger took on its meaning in the last half second,
// and either the last tap was at the same spot or the app made the change by itself.
//
// A control's meaning is its page, what it does and what it is about. `data-about`, on it or around
// it, names what its action leaves unsaid, such as whose turn it is. A `data-stepper` means "one
// more" whatever number it sends.
const FRESH_MS = 500;
const SAME_SPOT_PX = 30;
const CONTROLS = "button, a, input, select, textarea, label";

const root = document.documentElement;
/** The changes of the last half second. One that nobody asked for lists the controls it touched. */
const changes = new Set();
let lastTap;
let key;

function meaningOf(control) {
  const { do: action, input, arg, stepper } = control.dataset;
  const parts = [action ?? input, stepper === undefined ? arg : control.id, control.getAttribute("href")];
  for (let element = control; element; element = element.parentElement) {
    if (element.dataset.about !== undefined) parts.push(element.dataset.about);
    if (element.matches(".page")) parts.push(element.id);
  }
  return JSON.stringify(parts);
}

const meanings = () => new Map([...document.querySelectorAll(CONTROLS)].map((c) => [c, meaningOf(c)]));

/** Makes a change to the page, and remembers it for half a second. */
export function changing(byItself, change) {
  const before = byItself && meanings();
  change();
  const touched = before ? [...meanings()].filter(([c, now]) => before.get(c) !== now).map(([c]) => c) : [];
  if (byItself && !touched.length) return;
  const record = { byItself, touched };
  changes.add(record);
  root.setAttribute("data-fresh", "");
  setTimeout(() => {
    changes.delete(record);
    if (!changes.size) root.removeAttribute("data-fresh");
  }, FRESH_MS);
}

/** A key is a spot too: Enter twice is a double tap, wherever the focus has gone meanwhile. */
function tapOf(event) {
  const control = event.target.closest(CONTROLS);
  const spot = event.detail ? { x: event.clientX, y: event.clientY } : { key };
  return { control, meaning: control && meaningOf(control), ...spot };
}

function sameSpot(one, other) {
  if (one.key || other.key) return one.key === other.key;
  return one.control === other.control || Math.hypot(one.x - other.x, one.y - other.y) <= SAME_SPOT_PX;
}

function isStray(tap) {
  if (!tap.control) return false;
  if (root.hasAttribute("data-tumbling") && tap.control.closest("main")) return true;
  if (!root.hasAttribute("data-fresh")) return false;
  const again = lastTap && sameSpot(lastTap, tap) && lastTap.meaning !== tap.meaning;
  return [...changes].some(({ byItself, touched }) => (byItself ? touched.includes(tap.control) : again));
}

export function ignoreStrayTaps() {
  const stop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  // A field takes the focus, and a drop-down opens, before there is a click.
  addEventListener("mousedown", (event) => isStray(tapOf(event)) && stop(event), true);
  addEventListener(
    "click",
    (event) => {
      const tap = tapOf(event);
      if (isStray(tap)) stop(event);
      else if (tap.control) lastTap = tap;
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      // Any other key in between, such as Tab, shows that the next press is meant.
      if (event.key !== key) lastTap = undefined;
      key = event.key;
    },
    true,
  );
  addEventListener("pointerdown", () => (key = undefined), true);
}
