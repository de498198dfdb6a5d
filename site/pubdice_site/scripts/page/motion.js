// Sends each new [data-from] element from one element to another, by their ids.
const flown = new WeakSet();
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * On a screen that has just opened, the flights are old news.
 * @param {Element} page
 * @param {number} pace
 * @param {boolean} justOpened
 */
export function fly(page, pace, justOpened) {
  let order = 0;
  for (const flyer of page.querySelectorAll("[data-from]")) {
    if (flown.has(flyer)) continue;
    flown.add(flyer);
    const [start, end] = ["data-from", "data-to"].map((name) =>
      document.getElementById(flyer.getAttribute(name) ?? ""),
    );
    if (justOpened || still.matches || !start || !end) continue;
    const [x, y] = centre(flyer);
    const [from, to] = [start, end]
      .map(centre)
      .map(([endX, endY]) => `translate(${endX - x}px, ${endY - y}px)`);
    flyer.animate(
      [
        { transform: `${from} scale(.8)`, opacity: 0 },
        { transform: `${from} scale(1.25)`, opacity: 1, offset: 0.12 },
        { transform: `${to} scale(1.1)`, opacity: 1, offset: 0.88 },
        { transform: `${to} scale(.8)`, opacity: 0 },
      ],
      { duration: 700 * pace, delay: 70 * pace * order++, easing: "ease-in-out" },
    );
  }
}
