// Plans seeded throws on tables of many shapes, and prints what was seen. See test_solid_dice.py.
import { plan, record } from "../../../site/pubdice_site/scripts/throw/plan.js";
import { reach } from "../../../site/pubdice_site/scripts/throw/solver.js";
import { along, cross, dot, plus, unit } from "../../../site/pubdice_site/scripts/throw/vectors.js";

const COUNTS = [1, 2, 2, 3, 3, 4, 5, 5, 6, 10];
// Half-sizes in dice: a tablet both ways up, and a phone.
const TABLES = [
  [6.1, 4],
  [4.2, 5.9],
  [3.7, 5.4],
];
const seen = { throws: 0, dice: 0, slowThrows: 0, faults: {}, knocks: {}, alone: 0, longest: 0 };
const count = (tally, key) => (tally[key] = (tally[key] ?? 0) + 1);

function seeded(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

function faultsOf({ poseAt, sides }, top, half, others) {
  const pose = poseAt(Infinity);
  const heights = sides.map(([, , out]) => along(pose.axes, out)[2]);
  const touches = (other) => {
    const apart = plus(pose.at, other.at, -1);
    const way = unit(apart);
    return dot(apart, way) < reach(pose, way) + reach(other, way) - 0.05;
  };
  const beyond = (axis) => Math.abs(pose.at[axis]) + reach(pose, [1 - axis, axis, 0]) - half[axis];
  return {
    "wrong face": heights.indexOf(Math.max(...heights)) !== top,
    leaning: Math.max(...heights) < Math.cos(Math.PI / 90),
    stacked: Math.abs(pose.at[2] - 0.5) > 0.04,
    overlapping: others.some(touches),
    outside: beyond(0) > 0.01 || beyond(1) > 0.01,
    mirrored: sides.some(([right, down, out]) => dot(cross(right, down), out) !== 1),
    misnumbered: sides.some(([, , out], index) => dot(out, sides[5 - index][2]) !== -1),
  };
}

function look(seed) {
  const random = seeded(seed);
  const dice = seed % 100 ? COUNTS[seed % COUNTS.length] : 20;
  const half = TABLES[seed % TABLES.length].map((size) => size * (dice > 6 ? 1.3 : 1));
  const from = half.map((size) => (2 * random() - 1) * size);
  const slow = seed % 7 === 0;
  const toss = { count: dice, half, from, aim: 7 * random(), force: random(), slow };
  const tops = Array.from({ length: dice }, () => Math.floor(6 * random()));
  const showing = { tops, angle: (seed * Math.PI) / 2, seconds: slow ? 1.85 : 1, pace: 1 };
  const take = record(toss, seeded(seed));
  const planned = take && plan(take, showing);
  if (!planned) return count(seen.faults, "never settled");
  seen.throws++;
  seen.dice += dice;
  seen.longest = Math.max(seen.longest, planned.seconds / showing.seconds);
  for (const { against } of planned.knocks) count(seen.knocks, against);
  const rests = planned.dice.map((die) => die.poseAt(Infinity));
  planned.dice.forEach((die, index) => {
    const faults = faultsOf(die, tops[index], half, rests.slice(0, index));
    for (const [fault, found] of Object.entries(faults)) if (found) count(seen.faults, fault);
  });
  if (!slow) return;
  const undecided = ({ poseAt, sides }, index) => {
    const { axes } = poseAt(planned.timeAt(1.4));
    const heights = sides.map(([, , out]) => along(axes, out)[2]);
    return heights.indexOf(Math.max(...heights)) !== tops[index];
  };
  seen.slowThrows++;
  seen.alone += planned.dice.filter(undecided).length === 1;
  const otherwise = plan(record(toss, seeded(seed)), { ...showing, tops: tops.map((top) => 5 - top) });
  const motion = ({ dice: own, timeAt }) => JSON.stringify(own.map((d) => d.poseAt(timeAt(1))));
  if (motion(otherwise) !== motion(planned)) count(seen.faults, "steered by the result");
}

for (let seed = 1; seed <= Number(process.argv[2]); seed++) look(seed);
console.log(JSON.stringify(seen));
