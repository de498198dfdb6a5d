// Shows a throw with solid dice, from the hand to their places on the page.
import { playKnock } from "../effects/sound.js";
import { angleOf, centreOf } from "../elements.js";
import { plan, record } from "./plan.js";
import { animate, bringOn, clearStage, measure } from "./stage.js";
import { along, between, clamp, shortest, turned } from "./vectors.js";

/** @typedef {{ from: number[], aim?: number, force?: number }} Gesture */
/** @typedef {{ table: HTMLElement, box: DOMRect, angle: number }} Lie */

// Seconds, at normal speed.
const LYING = 0.16;
const GLIDING = 0.3;
const BUTTON_FORCE = 0.62;
const LEAST_FRAME_RATE = 30;
const THROWN = ".thrown[data-face]";
const root = document.documentElement;

/** How many dice this device has shown that it cannot keep up with. */
let tooMany = Infinity;
let laggedBefore = false;
/** @type {{ occasion: string, take: import("./plan.js").Take | undefined } | undefined} */
let rehearsal;

/** @param {number} count */
export const canShow = (count) => count < tooMany;

/**
 * One slow throw may be bad luck. Two in a row are not.
 * @type {(count: number, frames: number, seconds: number) => void}
 */
function judgeSpeed(count, frames, seconds) {
  if (seconds < 0.5 || document.hidden) return;
  const lagged = frames / seconds < LEAST_FRAME_RATE;
  if (lagged && laggedBefore) tooMany = count;
  laggedBefore = lagged;
}

/**
 * A die for each face. The page's dice may be sorted, so they are mixed again: otherwise the last
 * to stop would always be the highest.
 * @param {HTMLElement[]} thrown
 * @param {number[][]} dice
 */
function deal(thrown, dice) {
  const unused = [...dice];
  return thrown
    .map((element, place) => ({ place, face: Number(element.dataset.face), lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ place, face }) => {
      /** @param {number[]} faces */
      const has = (faces) => faces.includes(face);
      const found = unused.findIndex(has);
      const faces = found < 0 ? (dice.find(has) ?? dice[0]) : unused.splice(found, 1)[0];
      return { place, faces, top: faces.indexOf(face) };
    });
}

/**
 * A resting cube, part of the way to the flat die that takes over from it.
 * @param {import("./cube.js").Placing} resting
 * @param {{ right: number[], size: number, target: HTMLElement }} glide
 * @param {number} share
 */
function onTheWay({ spot, axes, lean }, { right, size, target }, share) {
  const [x, y] = along(axes, right);
  const turn = shortest(angleOf(target) - Math.atan2(y, x)) * share;
  const askew = Math.abs(Math.cos(angleOf(target))) + Math.abs(Math.sin(angleOf(target)));
  const grown = target.getBoundingClientRect().width / askew / size;
  return {
    spot: between(spot, [...centreOf(target), 0.5], share),
    axes: axes.map((axis) => turned(axis, turn)),
    lean: lean.map((shift) => shift * (1 - share)),
    scale: 1 + (grown - 1) * share,
  };
}

/**
 * @param {DOMRect} box
 * @param {number} count
 * @param {Gesture} gesture
 * @param {boolean} slow
 */
function recordThrow(box, count, { from, aim, force = BUTTON_FORCE }, slow) {
  const { half, inDice } = measure(box, count);
  const hand = inDice(from);
  aim ??= Math.atan2(-hand[1], -hand[0]) + (Math.random() - 0.5) * 0.7;
  return record({ count, half, from: hand, aim, force, slow }, Math.random);
}

/** @type {(box: DOMRect, count: number) => string} */
const occasion = (box, count) => JSON.stringify([box, count]);

/**
 * How dice move does not depend on their faces, so the button's throw is worked out before its tap.
 * @param {DOMRect} box
 * @param {number} count
 * @param {Gesture} byButton
 */
export function rehearse(box, count, byButton) {
  const take = canShow(count) ? recordThrow(box, count, byButton, false) : undefined;
  rehearsal = { occasion: occasion(box, count), take };
}

export const forgetRehearsal = () => (rehearsal = undefined);

/**
 * Starts the throw whose dice are on the page, and returns how long it takes and what to call when
 * the rest of the page has followed. It returns nothing if they cannot be shown solid.
 * @param {Lie} lie
 * @param {Frame & { solid: Handful }} frame
 * @param {Gesture} gesture
 */
export function throwSolid({ table, box, angle }, frame, gesture) {
  const targets = () => /** @type {HTMLElement[]} */ ([...table.querySelectorAll(THROWN)]);
  const dealt = deal(targets(), frame.solid.dice);
  const count = dealt.length;
  if (!count || !canShow(count)) return;
  const { size, place } = measure(box, count);
  const usual = gesture.aim === undefined && !frame.slow_die;
  const rehearsed = usual && rehearsal?.occasion === occasion(box, count) && rehearsal.take;
  const take = rehearsed || recordThrow(box, count, gesture, frame.slow_die);
  if (!take) return;
  const tops = dealt.map(({ top }) => top);
  const flight = plan(take, { tops, angle, seconds: frame.tumble, pace: frame.pace });

  const cubes = bringOn(table, { ...frame.solid, dice: dealt.map(({ faces }) => faces) }, size);
  cubes.forEach((cube, index) => (cube.sides = flight.dice[index].sides));
  root.setAttribute("data-cubes", "");
  const knocks = frame.audible ? [...flight.knocks] : [];
  const began = performance.now();
  let frames = 0;
  animate((elapsed) => {
    const time = flight.timeAt(elapsed);
    frames++;
    cubes.forEach((cube, index) => cube.show(place(flight.dice[index].poseAt(time))));
    const due = knocks.splice(0, knocks.filter((knock) => knock.time <= time).length);
    for (const knock of due.slice(0, 3)) playKnock(knock.against, knock.force / 20);
  });

  function glide() {
    judgeSpeed(count, frames, (performance.now() - began) / 1000);
    const places = targets();
    if (places.length !== count) return clearStage();
    animate((elapsed) => {
      const share = clamp((elapsed / frame.pace - LYING) / GLIDING, 0, 1);
      if (share === 1) return clearStage();
      // Every place is measured before any cube moves, so that the page is laid out once.
      const placings = flight.dice.map(({ poseAt, sides }, index) => {
        const { top, place: at } = dealt[index];
        const resting = place(poseAt(Infinity));
        const way = { right: sides[top][0], size, target: places[at] };
        return share ? onTheWay(resting, way, share * share * (3 - 2 * share)) : resting;
      });
      cubes.forEach((cube, index) => cube.show(placings[index]));
    });
  }
  return { seconds: flight.seconds, glide };
}
