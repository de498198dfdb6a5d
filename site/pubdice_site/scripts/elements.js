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

/**
 * For the screen reader. Each is a new node, so that the same words twice are read twice.
 * @param {string} text
 */
export const announce = (text) => fixture("live").replaceChildren(make("p", { textContent: text }));
