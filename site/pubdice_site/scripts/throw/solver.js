// Rolls blank cubes until they rest, and records how. It never learns what they will show.
import { UP, cross, dot, plus, squared, times } from "./vectors.js";

/** @typedef {import("./vectors.js").Vector} Vector */
/** @typedef {{ at: Vector, axes: Vector[] }} Pose */
/** @typedef {Pose & { speed: Vector, spin: Vector, delay: number }} Launch */
/** @typedef {Launch & { path: Pose[], calm: number, slippery: number, heard: number }} Body */
/** @typedef {{ time: number, against: "felt" | "wall" | "die", force: number }} Knock */
/** @typedef {(body: Body, against: Knock["against"], force: number) => void} Listener */
/** @typedef {{ paths: Pose[][], knocks: Knock[] }} Recording */

export const STEP = 1 / 160;
/** The radius of a cube's corners. */
export const ROUNDING = 0.12;
const CORE = 0.5 - ROUNDING;
const LONGEST = 3.5;
const GRAVITY = 70;
/** How readily a unit cube spins: the inverse of its moment of inertia. */
const NIMBLE = 6;
const BOUNCE = { felt: 0.42, wall: 0.62, die: 0.55 };
const GRIP = 0.6;
/** A die that is propped on a wall or a neighbour must slide off it, and not stay cocked. */
const PROPPED_GRIP = 0.02;
const PROPPED_SECONDS = 0.1;
/** Slower than this, a touch makes no bounce and no sound. */
const GENTLE = 2;
const CALM_STEPS = 5;
const ALONG_FELT = [
  [1, 0, 0],
  [0, 1, 0],
];
const CORNERS = [-CORE, CORE].flatMap((x) =>
  [-CORE, CORE].flatMap((y) => [-CORE, CORE].map((z) => [x, y, z])),
);

/**
 * How far a cube extends from its centre in a direction.
 * @param {Pose} pose
 * @param {Vector} direction
 */
export const reach = ({ axes: [x, y, z] }, direction) =>
  ROUNDING +
  CORE * (Math.abs(dot(x, direction)) + Math.abs(dot(y, direction)) + Math.abs(dot(z, direction)));

/** @param {Body} body */
const rests = (body) => body.calm >= CALM_STEPS;

/**
 * One direction in which the felt can push on a corner.
 * @param {Vector} arm
 * @param {Vector} direction
 */
function lever(arm, direction) {
  const twist = cross(arm, direction);
  return { direction, twist, give: 1 + NIMBLE * dot(twist, twist), pushed: 0 };
}

/** @type {(body: Body, on: ReturnType<typeof lever>) => number} */
const speedOf = (body, on) => dot(body.speed, on.direction) + dot(body.spin, on.twist);

/**
 * Pushes until the corner has the speed that is wanted, or the push has reached a limit.
 * @type {(body: Body, on: ReturnType<typeof lever>, wanted: number, least: number, most: number) => void}
 */
function push(body, on, wanted, least, most) {
  const needed = on.pushed + (wanted - speedOf(body, on)) / on.give;
  const more = Math.min(most, Math.max(least, needed)) - on.pushed;
  on.pushed += more;
  for (let i = 0; i < 3; i++) {
    body.speed[i] += on.direction[i] * more;
    body.spin[i] += on.twist[i] * more * NIMBLE;
  }
}

/** @type {(body: Body, hear: Listener) => void} */
function meetFelt(body, hear) {
  const clearance = body.at[2] - reach(body, UP);
  if (clearance > 0.02) return;
  if (clearance < 0) body.at = plus(body.at, UP, -clearance);
  const [x, y, z] = body.axes;
  const contacts = [];
  for (const [a, b, c] of CORNERS) {
    const drop = x[2] * a + y[2] * b + z[2] * c - ROUNDING;
    const gap = body.at[2] + drop;
    if (gap > 0.02) continue;
    const arm = [x[0] * a + y[0] * b + z[0] * c, x[1] * a + y[1] * b + z[1] * c, drop];
    const support = lever(arm, UP);
    const falling = -speedOf(body, support);
    if (falling > GENTLE) hear(body, "felt", falling);
    const wanted = falling > GENTLE ? falling * BOUNCE.felt : -gap / STEP;
    contacts.push({ support, wanted, drags: ALONG_FELT.map((way) => lever(arm, way)) });
  }
  const grip = body.slippery > 0 ? PROPPED_GRIP : GRIP;
  // Each push upsets the others a little, so they are gone over until they agree.
  for (let pass = 0; pass < Math.min(4, contacts.length * 2); pass++) {
    for (const { support, wanted, drags } of contacts) {
      push(body, support, wanted, 0, Infinity);
      for (const drag of drags) push(body, drag, 0, -grip * support.pushed, grip * support.pushed);
    }
  }
}

/**
 * Walls and other dice push only sideways, so no die can come to rest on top of one.
 * @type {(body: Body, direction: Vector, distance: number, impulse: number) => void}
 */
function shove(body, direction, distance, impulse) {
  body.at = plus(body.at, direction, distance);
  if (impulse > 0.3 || distance > 0.01) body.calm = 0;
  if (impulse <= 0 || rests(body)) return;
  body.speed = plus(body.speed, direction, impulse);
  body.spin = plus(body.spin, cross(UP, direction), impulse * 0.7);
  if (impulse < 1) body.slippery = PROPPED_SECONDS;
}

/** @type {(one: Body, other: Body, hear: Listener) => void} */
function meetDie(one, other, hear) {
  const [across, down] = [one.at[0] - other.at[0], one.at[1] - other.at[1]];
  const apart = Math.sqrt(across * across + down * down);
  if (apart > 1.6 || Math.abs(one.at[2] - other.at[2]) > 1.3) return;
  const away = apart ? [across / apart, down / apart, 0] : ALONG_FELT[0];
  const overlap = reach(one, away) + reach(other, away) - apart;
  if (overlap <= 0) return;
  const closing = dot(other.speed, away) - dot(one.speed, away);
  const [distance, impulse] = [Math.min(overlap / 2, 0.05), (closing * (1 + BOUNCE.die)) / 2];
  shove(one, away, distance, impulse);
  shove(other, times(away, -1), distance, impulse);
  if (closing > GENTLE) hear(one, "die", closing);
}

/** @type {(body: Body, half: number[], hear: Listener) => void} */
function meetWalls(body, half, hear) {
  ALONG_FELT.forEach((way, axis) => {
    const beyond = Math.abs(body.at[axis]) + reach(body, way) - half[axis];
    if (beyond <= 0) return;
    const inwards = times(way, -Math.sign(body.at[axis]));
    const closing = -dot(body.speed, inwards);
    shove(body, inwards, beyond, closing * (1 + BOUNCE.wall));
    if (closing > GENTLE) hear(body, "wall", closing);
  });
}

/** @type {(body: Body, age: number, hear: Listener) => void} */
function advance(body, age, hear) {
  // The drag grows, so that no die outstays the table's patience.
  const drag = STEP * (0.3 + 3 * Math.max(0, age - 0.8));
  body.speed = plus(times(body.speed, 1 - drag), UP, -GRAVITY * STEP);
  body.spin = times(body.spin, 1 - drag * 1.5);
  meetFelt(body, hear);
  body.slippery -= STEP;
  body.at = plus(body.at, body.speed, STEP);
  const [x, y] = body.axes.map((axis) => plus(axis, cross(body.spin, axis), STEP));
  body.axes = squared(x, y);
  const level = body.axes.some((axis) => Math.abs(axis[2]) > 0.9997) && body.at[2] < 0.53;
  const slow = dot(body.speed, body.speed) + dot(body.spin, body.spin) < 0.5;
  body.calm = level && slow ? body.calm + 1 : 0;
  if (rests(body)) [body.speed, body.spin] = [times(UP, 0), times(UP, 0)];
}

/**
 * `half` is half the table's width and depth. There is no recording if the dice do not settle.
 * @param {Launch[]} launches
 * @param {number[]} half
 * @returns {Recording | undefined}
 */
export function simulate(launches, half) {
  /** @type {Body[]} */
  const bodies = launches.map((one) => ({ ...one, path: [], calm: 0, slippery: 0, heard: -1 }));
  /** @type {Knock[]} */
  const knocks = [];
  for (let time = 0; time < LONGEST; time += STEP) {
    /** @type {Listener} */
    const hear = (body, against, force) => {
      if (time - body.heard < 0.05) return;
      body.heard = time;
      knocks.push({ time, against, force });
    };
    const loose = bodies.filter((body) => time >= body.delay);
    for (const body of loose) if (!rests(body)) advance(body, time - body.delay, hear);
    loose.forEach((body, index) => {
      for (let other = 0; other < index; other++) meetDie(body, loose[other], hear);
    });
    for (const body of loose) meetWalls(body, half, hear);
    for (const { path, at, axes } of bodies) path.push({ at, axes });
    if (bodies.every(rests)) return { paths: bodies.map((b) => b.path), knocks };
  }
}
