// Draws one solid die on a small canvas of its own, which costs far less than one for the table.
import { make } from "../elements.js";
import { ROUNDING } from "./solver.js";
import { along, clamp, cross, dot, plus, times, unit } from "./vectors.js";

/** @typedef {import("./vectors.js").Vector} Vector */
/**
 * @typedef {object} Placing
 * @property {Vector} spot Pixels across and down, and its height above the felt in dice.
 * @property {Vector[]} axes
 * @property {number[]} lean How far a point is seen to shift for each die of height.
 * @property {number} scale
 */

const LAMP = unit([-0.3, -0.45, 0.85]);
const SHADED = [128, 108, 76];
const LIT = [255, 252, 242];
const CORE = 0.5 - ROUNDING;
/** The canvas, in dice: a cube on its corner and seen aslant must fit. */
const CANVAS = 2;
/** A side is built up in coats, each narrower and lighter, which rounds its edges. */
const COATS = [
  { radius: ROUNDING, light: 0.25 },
  { radius: ROUNDING * 0.72, light: 0.84 },
];
const FLAT = { radius: ROUNDING * 0.4, light: 1 };

/** @type {(facing: Vector, light: number) => string} */
function bone(facing, light) {
  const lit = clamp((0.5 + 0.57 * dot(facing, LAMP)) * light, 0, 1);
  return `rgb(${SHADED.map((shaded, i) => Math.round(shaded + (LIT[i] - shaded) * lit))})`;
}

export class Cube {
  /** @type {Vector[][]} */
  sides = [];
  /** @type {CanvasImageSource[]} */
  pictures = [];
  #canvas = make("canvas", { className: "cube" });
  #shadow = make("div", { className: "cube-shadow" });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #size = 0;
  #drawn = "";

  /**
   * @param {HTMLElement} layer
   * @param {number} size
   */
  enter(layer, size) {
    const pixels = Math.round(size * CANVAS * Math.min(2, devicePixelRatio));
    if (this.#canvas.width !== pixels) this.#canvas.width = this.#canvas.height = pixels;
    this.#size = size;
    this.#drawn = "";
    layer.append(this.#shadow, this.#canvas);
  }

  /** @param {Placing} placing */
  show({ spot: [x, y, height], axes, lean, scale }) {
    const lift = Math.max(0, height - 0.5);
    const away = this.#size * (0.07 + 0.3 * lift);
    const level = axes.reduce((a, b) => (Math.abs(b[2]) < Math.abs(a[2]) ? b : a));
    const turn = Math.atan2(level[1], level[0]);
    this.#shadow.style.transform = `translate(${x + 0.7 * away}px, ${y + away}px) rotate(${turn}rad) scale(${scale})`;
    this.#shadow.style.opacity = `${Math.max(0.25, 1 - 0.35 * lift)}`;
    this.#canvas.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.#canvas.style.zIndex = `${1 + Math.round(lift)}`;
    const look = `${axes} ${lean}`;
    if (look !== this.#drawn) this.#draw(axes, lean);
    this.#drawn = look;
  }

  /**
   * @param {Vector[]} axes
   * @param {number[]} lean
   */
  #draw(axes, lean) {
    const pen = this.#pen;
    const { width } = this.#canvas;
    pen.setTransform(width / CANVAS, 0, 0, width / CANVAS, width / 2, width / 2);
    pen.clearRect(-CANVAS / 2, -CANVAS / 2, CANVAS, CANVAS);
    pen.lineJoin = pen.lineCap = "round";
    /** @type {(point: Vector) => [number, number]} */
    const seen = ([x, y, z]) => [x + z * lean[0], y + z * lean[1]];
    /** @type {(points: Vector[], radius: number, colour: string, filled?: boolean) => void} */
    const daub = (points, radius, colour, filled) => {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.lineWidth = 2 * radius;
      pen.beginPath();
      for (const point of points) pen.lineTo(...seen(point));
      if (points.length > 2) pen.closePath();
      if (filled) pen.fill();
      pen.stroke();
    };

    const eye = [-lean[0], -lean[1], 1];
    const showing = this.sides
      .map((own, index) => {
        const [right, down, out] = own.map((direction) => along(axes, direction));
        return { right, down, out, picture: this.pictures[index] };
      })
      .filter(({ out }) => dot(out, eye) > 0.01)
      .sort((a, b) => dot(a.out, eye) - dot(b.out, eye));
    /** @param {typeof FLAT} coat */
    const paint = (coat) => {
      const { radius, light } = coat;
      for (const { right, down, out } of showing) {
        const centre = times(out, 0.5 - radius);
        const [left, rightmost] = [plus(centre, right, -CORE), plus(centre, right, CORE)];
        const top = [plus(left, down, -CORE), plus(rightmost, down, -CORE)];
        const bottom = [plus(rightmost, down, CORE), plus(left, down, CORE)];
        // Only the rim of an undercoat shows.
        daub([...top, ...bottom], radius, bone(out, light), coat === FLAT);
      }
    };

    COATS.forEach(paint);
    showing.forEach(({ out }, index) => {
      for (const other of showing.slice(0, index)) {
        const [both, edge] = [plus(out, other.out), cross(out, other.out)];
        const middle = plus(times(both, CORE), unit(both), ROUNDING * 0.3);
        const ends = [plus(middle, edge, CORE), plus(middle, edge, -CORE)];
        daub(ends, ROUNDING * 0.7, bone(unit(both), 1.08));
      }
    });
    paint(FLAT);
    for (const { right, down, out, picture } of showing) {
      // Seen almost edge on, pips are only a smear.
      if (dot(out, eye) < 0.13) continue;
      pen.save();
      pen.transform(...seen(right), ...seen(down), ...seen(times(out, 0.5)));
      pen.drawImage(picture, -0.5, -0.5, 1, 1);
      pen.restore();
    }
  }
}
