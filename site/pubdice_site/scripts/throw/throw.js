// What the page knows of throwing: the dice in the hand, and the dice in the air.
import { playSound } from "../effects/sound.js";
import { centreOf, lessMotion } from "../elements.js";
import { throwSolid } from "./flight.js";
import { plan } from "./plan.js";
import { rattle, stopRattling } from "./rattle.js";
import { clearStage } from "./stage.js";

/** Seconds, at normal speed, for dice that only tumble or fade where they lie. See dice.css. */
const LIGHT_THROW = 0.55;

/** @type {Handful | null} */
let inHand = null;
/** @type {import("./flight.js").Gesture | undefined} */
let gesture;
let warm = false;

const findTable = () => /** @type {HTMLElement | null} */ (document.querySelector("main.table"));

/** The solver is several times slower on its first run, so that is made before anybody waits. */
function warmUp() {
  warm = true;
  const toss = { count: 5, half: [6, 4], from: [0, 0], aim: 0, force: 0.5, slow: false };
  plan(toss, { tops: [0, 0, 0, 0, 0], angle: 0, seconds: 1, pace: 1 }, Math.random);
}

/**
 * The dice that the brass button would throw.
 * @param {Handful | null} handful
 */
export function takeUp(handful) {
  inHand = handful;
  if (handful && !warm) setTimeout(warmUp, 50);
}

/** @param {() => number[]} finger */
export function hold(finger) {
  const table = findTable();
  if (table && inHand) rattle(table, inHand, finger, !lessMotion.matches);
}

export { stopRattling as letGo };

/**
 * Makes a throw as a hand did, and not as the button would.
 * @param {import("./flight.js").Gesture} how
 * @param {() => void} make
 */
export function throwBy(how, make) {
  gesture = how;
  make();
  gesture = undefined;
}

export function clearAir() {
  stopRattling();
  clearStage();
}

/**
 * Returns the seconds until the dice rest, and what to call once the page shows their verdict.
 * @param {Frame} frame
 */
export function startThrow(frame) {
  const table = findTable();
  const { solid } = frame;
  if (table && solid && !lessMotion.matches) {
    const from = centreOf(document.getElementById("main") ?? table);
    const flight = throwSolid(table, { ...frame, solid }, gesture ?? { from });
    if (flight) return flight;
  }
  if (frame.audible) playSound("roll");
  return { seconds: Math.min(frame.tumble, LIGHT_THROW * frame.pace), glide: () => {} };
}
