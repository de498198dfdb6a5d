// Finding and making elements.

/**
 * An element that index.html always has.
 * @param {string} id
 */
export const fixture = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * The nearest element at or above an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const around = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

const WHISPER_MS = 3000;
let lastSaid = "";

/**
 * For the screen reader. All goes in one node, because two may be read in either order.
 * @param {string} text
 * @param {boolean} [secret] Whether it must not stay in the page.
 */
export function announce(text, secret) {
  // The same words twice are read twice only in a new node and, by Orca, only with some difference.
  lastSaid = text === lastSaid ? `${text}\u00a0` : text;
  const words = make("p", { textContent: lastSaid });
  fixture("live").replaceChildren(words);
  if (secret) setTimeout(() => words.remove(), WHISPER_MS);
}

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
export function centreOf(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * How far an element is turned on the screen, with all that is around it, in radians.
 * @param {Element | null} element
 * @returns {number}
 */
export function angleOf(element) {
  if (!element) return 0;
  const degrees = parseFloat(getComputedStyle(element).rotate) || 0;
  return (degrees * Math.PI) / 180 + angleOf(element.parentElement);
}

/** @param {Element} element */
export function scrolls(element) {
  const { overflowX, overflowY } = getComputedStyle(element);
  const across = /auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth;
  return across || (/auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight);
}
