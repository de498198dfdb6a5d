// Throwing by hand: a flick throws the dice, and holding still rattles them.
//
// Python marks the brass button `data-throws` when it throws, and the table `data-flick` when that
// is the obvious thing to do. Otherwise only a flick that starts on the button itself counts.
// Where the throw is one choice among several, it is "with-care": a stroke on paper is then somebody
// pointing. A stroke that pushes a die towards its tray always keeps that die instead.
import { unlockSound } from "../effects/sound.js";
import { angleOf, around, scrolls } from "../elements.js";
import { hold, letGo, throwBy } from "./throw.js";
import { clamp } from "./vectors.js";

const HOLD_MS = 260;
/** A finger that has gone this far is no longer tapping. */
const DRAG_PX = 24;
const FLICK_PX = 44;
/** Pixels a millisecond, over the last moments of the stroke. */
const SLOWEST = 0.25;
const HARDEST = 3;
const STROKE_MS = 110;
/** The cosine of the widest angle, about 35°, at which a die is pushed and not thrown. */
const STRAIGHT = 0.82;
const root = document.documentElement;

/** @typedef {{ x: number, y: number, time: number }} Point */
/**
 * @typedef {object} Stroke
 * @property {number} pointer
 * @property {string} [arg] The throw that it could make.
 * @property {HTMLElement | null} lane The die that it began on, if that can be kept.
 * @property {Point[]} points
 * @property {boolean} held
 * @property {number} timer
 */

/** @type {Stroke | undefined} */
let stroke;
let swallowClick = false;

/** The brass button, if it throws and no dice are in the air. */
export function throwButton() {
  const button = root.matches("[data-tumbling]") ? null : document.querySelector("[data-throws]");
  return button instanceof HTMLElement ? button : undefined;
}

/** @param {PointerEvent} event */
function mayBegin(event) {
  if (!event.isPrimary || event.button) return false;
  if (around(event, "[data-throws]")) return true;
  const control = around(event, "button, a, input, select");
  if (!around(event, "[data-flick]") || (control && !control.closest(".throw"))) return false;
  if (around(event, "[data-flick=with-care] .paper")) return false;
  const under = event.composedPath().filter((node) => node instanceof Element);
  return Boolean(around(event, ".throw")) || !under.some(scrolls);
}

/** @type {(event: PointerEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });

/** @type {(from: Point, to: Point) => number} */
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/**
 * Whether a stroke takes a loose die down into the tray, or a kept one up out of it.
 * @param {Stroke} own
 */
function pushesADie({ lane, points }) {
  if (!lane) return false;
  const [from, to] = [points[0], points[points.length - 1]];
  const heading = Math.atan2(to.y - from.y, to.x - from.x) - angleOf(lane.parentElement);
  const downwards = lane.matches(".kept") ? -Math.sin(heading) : Math.sin(heading);
  return distance(from, to) > DRAG_PX && downwards > STRAIGHT;
}

/** @param {Stroke} own */
function pickUp(own) {
  if (own.held || own.arg === undefined) return;
  own.held = true;
  hold(() => {
    const { x, y } = own.points[own.points.length - 1];
    return [x, y];
  });
}

function drop() {
  clearTimeout(stroke?.timer);
  stroke = undefined;
  letGo();
}

/** @param {PointerEvent} event */
function begin(event) {
  swallowClick = false;
  // A second finger is a pinch.
  drop();
  const button = throwButton();
  const arg = button && mayBegin(event) ? button.dataset.arg : undefined;
  const lane = root.matches("[data-tumbling]") ? null : around(event, ".lane[data-do]");
  if (arg === undefined && !(lane && event.isPrimary)) return;
  const points = [pointOf(event)];
  const own = { pointer: event.pointerId, arg, lane, points, held: false, timer: 0 };
  // Somebody who presses long on a die means to keep it.
  if (!lane) own.timer = setTimeout(pickUp, HOLD_MS, own);
  stroke = own;
}

/** @param {PointerEvent} event */
function follow(event) {
  if (stroke?.pointer !== event.pointerId) return;
  stroke.points.push(pointOf(event));
  if (distance(stroke.points[0], pointOf(event)) > DRAG_PX && !pushesADie(stroke)) pickUp(stroke);
}

/**
 * The way and the force of a stroke that ended at speed.
 * @param {Point[]} points
 */
function flickOf(points) {
  const end = points[points.length - 1];
  const older = points.filter((point) => end.time - point.time >= STROKE_MS);
  const start = older.at(-1) ?? points[0];
  const speed = distance(start, end) / clamp(end.time - start.time, 1, 2 * STROKE_MS);
  if (speed < SLOWEST || !points.some((point) => distance(points[0], point) >= FLICK_PX)) return;
  return {
    from: [end.x, end.y],
    aim: Math.atan2(end.y - start.y, end.x - start.x),
    force: clamp(speed / HARDEST, 0.1, 1) ** 0.7,
  };
}

/**
 * @param {PointerEvent} event
 * @param {Send} send
 */
function release(event, send) {
  if (stroke?.pointer !== event.pointerId) return;
  const { points, arg, held, lane } = stroke;
  const [button, pushed] = [throwButton(), pushesADie(stroke)];
  drop();
  if (pushed && lane?.dataset.do) {
    swallowClick = true;
    return send(lane.dataset.do, lane.dataset.arg);
  }
  if (!held || !button || button.dataset.arg !== arg) return;
  if (root.hasAttribute("data-audible")) unlockSound();
  const flick = flickOf([...points, pointOf(event)]);
  // A long press makes no click on a touch screen, so letting go of the button throws from here.
  const onButton = button.contains(document.elementFromPoint(event.clientX, event.clientY));
  const pressed = onButton && distance(points[0], pointOf(event)) < FLICK_PX;
  swallowClick = true;
  if (flick) throwBy(flick, () => send("play", arg, "flick"));
  else if (pressed) send("play", arg);
}

/** @param {Send} send */
export function listenForFlicks(send) {
  addEventListener("pointerdown", begin);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", (event) => release(event, send));
  addEventListener("pointercancel", drop);
  addEventListener("contextmenu", (event) => stroke && event.preventDefault());
  addEventListener(
    "click",
    (event) => {
      if (swallowClick && event.detail) event.stopImmediatePropagation();
      swallowClick = false;
    },
    true,
  );
}
