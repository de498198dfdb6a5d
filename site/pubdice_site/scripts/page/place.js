// A long list that is left and come back to is scrolled to where it was.
const LIST = "[data-keeps-place]";

/** @type {Map<string, number>} */
const places = new Map();

/** @param {Element} page */
function listOn(page) {
  const list = page.querySelector(LIST);
  return list instanceof HTMLElement ? list : null;
}

/**
 * Does something that puts a new page in place of the old.
 * @param {Element} app
 * @param {() => void} turnThePage
 */
export function keepingPlace(app, turnThePage) {
  const left = listOn(app);
  if (left) places.set(left.dataset.keepsPlace ?? "", left.scrollTop);
  turnThePage();
  const list = listOn(app);
  if (list) list.scrollTop = places.get(list.dataset.keepsPlace ?? "") ?? 0;
}
