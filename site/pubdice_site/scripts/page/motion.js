// Movement that CSS cannot work out for itself: tokens in flight, and the page turning round.
import { angleOf, centreOf, lessMotion } from "../elements.js";
import { shortest, turned } from "../throw/vectors.js";

const flown = new WeakSet();

/**
 * Sends each new [data-from] element from one element to another, by their ids. On a screen that
 * has just opened, the flights are old news.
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
    if (justOpened || lessMotion.matches || !start?.offsetWidth || !end?.offsetWidth) continue;
    const [x, y] = centreOf(flyer);
    const [from, to] = [start, end]
      .map(centreOf)
      .map(([endX, endY]) => turned([endX - x, endY - y, 0], -angleOf(flyer)))
      .map(([across, down]) => `translate(${across}px, ${down}px)`);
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

/**
 * The degrees by which a page is turned. See screens/play_seating.css.
 * @param {Element | null} page
 */
export const facingOf = (page) => Number(page?.getAttribute("data-facing") ?? 0);

/**
 * Swings the page, which has just been turned by so many degrees, round from where it was.
 * @param {Element} app
 * @param {number} degrees
 * @param {number} pace
 */
export function swing(app, degrees, pace) {
  if (!degrees) return;
  const back = -shortest((degrees * Math.PI) / 180);
  // It shrinks on the way, so that its corners stay on the screen.
  const small = Math.min(innerWidth, innerHeight) / Math.max(innerWidth, innerHeight);
  const turning = [
    { transform: `rotate(${back}rad) scale(${degrees % 180 ? small : 1})` },
    { transform: `rotate(${back / 2}rad) scale(${small * 0.9})` },
    { transform: "rotate(0rad) scale(1)" },
  ];
  const fading = [{ opacity: 0 }, { opacity: 1 }];
  app.animate(lessMotion.matches ? fading : turning, {
    duration: 500 * pace,
    easing: "ease-in-out",
  });
}
