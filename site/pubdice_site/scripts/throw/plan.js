// A whole throw, worked out before it is shown, and fitted to the time that it may take.
import { sidesWithOnTop } from "./labels.js";
import { launch } from "./launch.js";
import { STEP, simulate } from "./solver.js";
import { between, clamp, squared } from "./vectors.js";

/** @typedef {import("./solver.js").Recording} Recording */
/** @typedef {NonNullable<ReturnType<typeof record>>} Take */

const TRIES = 10;
/** Played any slower than this, dice seem to float. */
const LEAST_RATE = 1.15;
/** How much of the recording is slowed, before and after the last die's last turn. */
const SLOWED = [0.3, 0.06];
/** The shares of the time at which the slow part begins and ends. */
const SLOW_PART = [0.42, 0.9];
/** A die whose top is this nearly level has stopped rocking, to the eye. */
const STEADY = 0.98;

/**
 * For how long one die rolls alone before it turns up its last side, and when that is.
 * @param {Recording} recording
 */
function ending({ paths }) {
  /** @param {import("./solver.js").Pose} pose */
  const heights = ({ axes }) => axes.flatMap((axis) => [axis[2], -axis[2]]);
  const dice = paths.map((path) => {
    const resting = heights(path[path.length - 1]);
    const top = resting.indexOf(Math.max(...resting));
    const all = path.map(heights);
    return {
      turns: STEP * all.findLastIndex((own) => own[top] < Math.max(...own)),
      steadies: STEP * all.findLastIndex((own) => own[top] < STEADY),
    };
  });
  const [last, ...others] = dice.sort((a, b) => b.turns - a.turns);
  return { last: last.turns, alone: last.turns - Math.max(0, ...others.map((d) => d.steadies)) };
}

/**
 * The motion depends on `toss` and `random` alone.
 * A slow throw is tried again until one die is left to roll alone.
 * @param {import("./launch.js").Toss} toss
 * @param {() => number} random
 */
export function record(toss, random) {
  let best;
  for (let tries = 0; tries < TRIES; tries++) {
    const recording = simulate(launch(toss, random), toss.half);
    if (!recording) continue;
    if (!toss.slow) return { ...recording, slow: false, last: 0 };
    const tried = { ...recording, slow: true, ...ending(recording) };
    if (!best || tried.alone > best.alone) best = tried;
    if (best.alone > SLOWED[0]) break;
  }
  return best;
}

/**
 * `tops` is the side that each die must show.
 * @param {Take} recording
 * @param {{ tops: number[], angle: number, seconds: number, pace: number }} showing
 */
export function plan(recording, { tops, angle, seconds: allowed, pace }) {
  const end = (recording.paths[0].length - 1) * STEP;
  const seconds = recording.slow ? allowed : Math.min(allowed, (end * pace) / LEAST_RATE);
  const slowed = [recording.last - SLOWED[0], recording.last + SLOWED[1]];
  const shares = recording.slow ? [0, ...SLOW_PART, 1] : [0, 1];
  const times = recording.slow ? [0, ...slowed.map((time) => clamp(time, 0, end)), end] : [0, end];
  return {
    seconds,
    knocks: recording.knocks,
    /**
     * How far into the recording the show is, after so many seconds.
     * @param {number} elapsed
     */
    timeAt(elapsed) {
      const share = elapsed / seconds;
      const next = shares.findIndex((mark) => mark > share);
      if (next < 0) return end;
      const through = (share - shares[next - 1]) / (shares[next] - shares[next - 1]);
      return times[next - 1] + (times[next] - times[next - 1]) * through;
    },
    dice: recording.paths.map((path, index) => ({
      sides: sidesWithOnTop(path[path.length - 1].axes, tops[index], angle),
      /**
       * @param {number} time
       * @returns {import("./solver.js").Pose}
       */
      poseAt(time) {
        const step = clamp(time / STEP, 0, path.length - 1);
        const [before, after] = [path[Math.floor(step)], path[Math.ceil(step)]];
        const [x, y] = [0, 1].map((i) => between(before.axes[i], after.axes[i], step % 1));
        return { at: between(before.at, after.at, step % 1), axes: squared(x, y) };
      },
    })),
  };
}
