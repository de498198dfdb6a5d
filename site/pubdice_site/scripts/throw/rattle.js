// Dice that are held: they gather under the finger, and chatter.
import { playKnock } from "../effects/sound.js";
import { canShow } from "./flight.js";
import { handful } from "./launch.js";
import { animate, bringOn, clearStage, measure } from "./stage.js";
import { plus, squared, turned } from "./vectors.js";

const KNOCKS_A_SECOND = 13;
const root = document.documentElement;

/**
 * Without `solid`, it is the page's own dice that shake.
 * @param {HTMLElement} table
 * @param {Handful} held
 * @param {() => number[]} finger
 * @param {boolean} solid
 */
export function rattle(table, held, finger, solid) {
  const count = held.dice.length;
  const { size, half, inDice, place } = measure(table.getBoundingClientRect(), count);
  const cubes = solid && canShow(count) ? bringOn(table, held, size) : [];
  root.setAttribute("data-rattling", cubes.length ? "solid" : "flat");
  let knocked = 0;
  animate((elapsed) => {
    const spots = handful({ count, half, from: inDice(finger()) });
    cubes.forEach((cube, index) => {
      const beat = elapsed * (19 + index) + index * 2;
      const jolt = [Math.sin(beat), Math.cos(beat * 1.3), Math.sin(beat * 0.7) - 4];
      const roll = elapsed * 5 + index * 1.7;
      const x = turned([Math.cos(roll), 0, Math.sin(roll)], beat / 6);
      const axes = squared(x, turned([0, Math.cos(index + 1), Math.sin(index + 1) / 2], beat / 6));
      cube.show(place({ at: plus(spots[index], jolt, 0.16), axes }));
    });
    if (elapsed < knocked || !root.hasAttribute("data-audible")) return;
    knocked = elapsed + (0.5 + Math.random()) / KNOCKS_A_SECOND;
    playKnock("die", 0.15 + 0.25 * Math.random());
  });
}

export function stopRattling() {
  if (!root.hasAttribute("data-rattling")) return;
  root.removeAttribute("data-rattling");
  clearStage();
}
