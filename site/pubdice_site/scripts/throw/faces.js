// A picture of each face, to match the flat dice of dice.css.
import { make } from "../elements.js";

const PIXELS = 160;
/** Where each number's pips go, on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const PIP_SPACING = 0.245;
/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();

/** @type {(pen: CanvasRenderingContext2D, count: number, colour: string) => void} */
function drawPips(pen, count, colour) {
  pen.fillStyle = colour;
  for (const place of [...PIPS[count - 1]].map(Number)) {
    const [x, y] = [place % 3, Math.floor(place / 3)].map((at) => (at - 1) * PIP_SPACING * PIXELS);
    pen.beginPath();
    pen.arc(x, y, (count > 1 ? 0.098 : 0.128) * PIXELS, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** @type {(pen: CanvasRenderingContext2D, letter: string, look: CSSStyleDeclaration) => void} */
function drawLetter(pen, letter, look) {
  pen.fillStyle = look.color;
  pen.font = `700 ${0.68 * PIXELS}px ${look.fontFamily}`;
  pen.textAlign = "center";
  pen.fillText(letter, 0, 0.24 * PIXELS);
}

/** @type {(pen: CanvasRenderingContext2D, look: CSSStyleDeclaration) => void} */
function drawArt(pen, look) {
  const src = /url\("(.*?)"\)/.exec(look.backgroundImage)?.[1];
  if (!src) return;
  const image = make("img", { src });
  image.onload = () => pen.drawImage(image, -PIXELS / 2, -PIXELS / 2, PIXELS, PIXELS);
}

/**
 * `mark` is a number of pips, a letter, or "" for what the game's CSS draws on `.face-N`.
 * @param {HTMLElement} table
 * @param {number} face
 * @param {string} mark
 */
export function pictureOf(table, face, mark) {
  const key = mark || `${table.dataset.game} ${face}`;
  const known = pictures.get(key);
  if (known) return known;
  const picture = make("canvas", { width: PIXELS, height: PIXELS });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.translate(PIXELS / 2, PIXELS / 2);
  const flat = table.appendChild(make("span", { className: `die marked face-${face} unseen` }));
  const look = getComputedStyle(flat);
  if (Number(mark)) drawPips(pen, Number(mark), look.getPropertyValue("--walnut-lit"));
  else if (mark) drawLetter(pen, mark, look);
  else drawArt(pen, look);
  flat.remove();
  pictures.set(key, picture);
  return picture;
}
