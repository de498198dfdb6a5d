// Numbers a cube after it has been rolled, so that the face which was drawn ends on top.
import { UP, along, cross, dot, times, turned } from "./vectors.js";

/** @typedef {import("./vectors.js").Vector} Vector */

/**
 * Each side's own right, down and outward directions. The first is opposite the last, and so on
 * inwards, as 1 is opposite 6.
 */
export const SIDES = [
  [[1, 0, 0], UP],
  [
    [0, 1, 0],
    [1, 0, 0],
  ],
  [UP, [0, 1, 0]],
  [UP, [0, -1, 0]],
  [
    [0, 1, 0],
    [-1, 0, 0],
  ],
  [
    [1, 0, 0],
    [0, 0, -1],
  ],
].map(([right, out]) => [right, cross(out, right), out]);

const OWN_AXES = SIDES[0].flatMap((axis) => [axis, times(axis, -1)]);

/**
 * The sides of a cube that rests like this, turned within it to put one on top, and as nearly as
 * can be the right way up for a reader at that angle.
 * @param {Vector[]} resting
 * @param {number} side
 * @param {number} angle
 */
export function sidesWithOnTop(resting, side, angle) {
  /** @type {(choices: Vector[], wanted: Vector) => Vector} */
  const nearest = (choices, wanted) =>
    choices.reduce((best, own) =>
      dot(along(resting, own), wanted) > dot(along(resting, best), wanted) ? own : best,
    );
  const out = nearest(OWN_AXES, UP);
  const level = OWN_AXES.filter((own) => !dot(own, out));
  const right = nearest(level, turned([1, 0, 0], angle));
  const top = [right, cross(out, right), out];
  /** @param {Vector} own */
  const moved = (own) =>
    along(
      top,
      SIDES[side].map((axis) => dot(axis, own)),
    );
  return SIDES.map((directions) => directions.map(moved));
}
