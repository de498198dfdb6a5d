// How dice leave the hand.
import { UP, clamp, cross, plus, squared, times, turned } from "./vectors.js";

/**
 * @typedef {object} Toss
 * @property {number} count
 * @property {number[]} half Half the table's width and depth.
 * @property {number[]} from Where the hand is.
 * @property {number} aim Radians clockwise from the screen's right.
 * @property {number} force From 0 to 1.
 * @property {boolean} slow The last die is held back, to roll alone.
 */

export const HAND_HEIGHT = 2.6;
const SPACING = 1.45;
const HELD_BACK = 0.65;

/**
 * A handful of dice round a spot, moved in from the walls if need be.
 * @param {Pick<Toss, "count" | "half" | "from">} toss
 */
export function handful({ count, half, from }) {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const [x, y] = [columns, rows].map((across, axis) => {
    const room = Math.max(0, half[axis] - (across * SPACING) / 2 - 0.2);
    return clamp(from[axis], -room, room);
  });
  return Array.from({ length: count }, (_die, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const column = (index % columns) - (inRow - 1) / 2;
    return [x + column * SPACING, y + (row - (rows - 1) / 2) * SPACING, HAND_HEIGHT];
  });
}

/**
 * @param {Toss} toss
 * @param {() => number} random
 * @returns {import("./solver.js").Launch[]}
 */
export function launch(toss, random) {
  /** @param {number} most */
  const wobble = (most) => (random() * 2 - 1) * most;
  /** @param {number} most */
  const anyWay = (most) => [wobble(most), wobble(most), wobble(most)];
  // A longer table takes a harder throw to cross.
  const pace = (7 + 22 * toss.force) * Math.sqrt(Math.max(...toss.half) / 6);
  return handful(toss).map((at, index) => {
    const forwards = turned([pace * (1 + wobble(0.18)), 0, 0], toss.aim + wobble(0.2));
    const last = toss.slow && index > 0 && index === toss.count - 1;
    return {
      at: plus(at, UP, wobble(0.4)),
      axes: squared(anyWay(1), anyWay(1)),
      speed: plus(forwards, UP, wobble(2) - 1),
      spin: plus(times(cross(UP, forwards), 0.6), anyWay(9)),
      delay: last ? HELD_BACK + 0.03 * toss.count : 0,
    };
  });
}
