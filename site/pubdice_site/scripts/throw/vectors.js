// Space over the table, measured in dice: x runs right, y down the screen and z up off the felt.

/** @typedef {number[]} Vector */
/** @typedef {Vector[]} Axes Where a cube's own x, y and z point. */

/** @type {Vector} */
export const UP = [0, 0, 1];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** @type {(a: Vector, factor: number) => Vector} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];

/** @type {(a: Vector, b: Vector, factor?: number) => Vector} */
export const plus = (a, b, factor = 1) => [
  a[0] + b[0] * factor,
  a[1] + b[1] * factor,
  a[2] + b[2] * factor,
];

/** @type {(a: Vector) => Vector} */
export const unit = (a) => times(a, 1 / Math.sqrt(dot(a, a)));

/** @type {(from: Vector, to: Vector, share: number) => Vector} */
export const between = (from, to, share) => plus(times(from, 1 - share), to, share);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * Where a direction of the cube's own points, over the table.
 * @type {(axes: Axes, own: Vector) => Vector}
 */
export const along = (axes, own) =>
  plus(plus(times(axes[0], own[0]), axes[1], own[1]), axes[2], own[2]);

/**
 * True axes from two directions that are roughly at right angles.
 * @type {(x: Vector, y: Vector) => Axes}
 */
export function squared(x, y) {
  const [first, third] = [unit(x), unit(cross(x, y))];
  return [first, cross(third, first), third];
}

/**
 * Turned clockwise on the screen, by radians.
 * @type {(a: Vector, angle: number) => Vector}
 */
export function turned([x, y, z], angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos, z];
}

/**
 * The same turn, the short way round.
 * @param {number} angle
 */
export const shortest = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
