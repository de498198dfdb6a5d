// The air above the table, where the cubes are. It is in the screen's terms, however the page is turned.
import { make } from "../elements.js";
import { Cube } from "./cube.js";
import { pictureOf } from "./faces.js";
import { SIDES } from "./labels.js";
import { clamp } from "./vectors.js";

/** How high the eye is, in dice. */
const EYE = 16;
/** The walls stand this far in, in dice, because a cube near one is seen leaning outwards. */
const CUSHION = 0.2;
const layer = make("div", { id: "air" });
/** @type {Cube[]} */
const spare = [];
let request = 0;

/** Takes the cubes away, and shows the page's own dice again. */
export function clearStage() {
  cancelAnimationFrame(request);
  layer.remove();
  document.documentElement.removeAttribute("data-cubes");
}

/**
 * Calls `draw` before every frame, with the seconds that have passed, until the next call.
 * @param {(elapsed: number) => void} draw
 */
export function animate(draw) {
  cancelAnimationFrame(request);
  const began = performance.now();
  const next = () => {
    request = requestAnimationFrame(next);
    draw((performance.now() - began) / 1000);
  };
  request = requestAnimationFrame(next);
}

/**
 * The table in pixels and in dice, for a throw of so many.
 * @param {DOMRect} box
 * @param {number} count
 */
export function measure({ x, y, width, height }, count) {
  const roomy = Math.sqrt((width * height) / (60 + 7 * count));
  const size = Math.round(clamp(Math.min(roomy, Math.min(width, height) / 6.5), 24, 96));
  const centre = [x + width / 2, y + height / 2];
  return {
    size,
    centre,
    half: [width, height].map((length) => length / 2 / size - CUSHION),
    /** @param {number[]} spot */
    inDice: (spot) => spot.map((pixels, axis) => (pixels - centre[axis]) / size),
    /**
     * @param {import("./solver.js").Pose} pose
     * @returns {import("./cube.js").Placing}
     */
    place: ({ at: [across, down, up], axes }) => ({
      spot: [centre[0] + across * size, centre[1] + down * size, up],
      axes,
      // The eye is nearer the foot of the screen, so that a die in the middle shows a side too.
      lean: [clamp(across / EYE, -0.3, 0.3), clamp((down - 3.5) / EYE, -0.35, 0.3)],
      scale: EYE / (EYE + 0.5 - up),
    }),
  };
}

/**
 * @param {HTMLElement} table
 * @param {Handful} handful
 */
export const picturesOf = (table, { dice, marks }) =>
  dice.map((faces) => faces.map((face) => pictureOf(table, face, marks[face - 1] ?? "")));

/**
 * Puts a cube in the air for each of these dice.
 * @param {HTMLElement} table
 * @param {Handful} handful
 * @param {number} size
 */
export function bringOn(table, handful, size) {
  const pictures = picturesOf(table, handful);
  layer.replaceChildren();
  layer.style.setProperty("--die", `${size}px`);
  document.body.append(layer);
  return pictures.map((own, index) => {
    const cube = (spare[index] ??= new Cube());
    cube.sides = SIDES;
    cube.pictures = own;
    cube.enter(layer, size);
    return cube;
  });
}
