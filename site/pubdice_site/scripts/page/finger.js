// Moves a demonstration's finger to the control that it points at.
import { centreOf, lessMotion } from "../elements.js";

const FINGER_PX = 58;
/** Dice slide into their places first. */
const SETTLED_MS = 180;

/** @param {HTMLElement} app */
export function placeFinger(app) {
  const place = () => {
    const [finger, control] = [app.querySelector("#finger"), app.querySelector("[data-pointed]")];
    if (!finger || !control) return;
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const [x, y] = centreOf(control);
    // Off the middle of a wide button, so that its words can still be read.
    const aside = Math.max(0, control.getBoundingClientRect().width - 160) / 2;
    // Not a style attribute, which the next frame would take away.
    finger.animate(
      { translate: `${x + aside}px ${Math.min(y, innerHeight - FINGER_PX)}px` },
      { duration: lessMotion.matches ? 0 : 450, easing: "ease", fill: "forwards" },
    );
  };
  if (document.getElementById("finger")) setTimeout(place, SETTLED_MS);
}
