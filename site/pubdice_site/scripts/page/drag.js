// Dragging a [data-drag] button to a [data-drop] place, or sending it there with an arrow key.
// Either way the button's own action is sent, with the name of the place.
import { around } from "../elements.js";

const DRAG_PX = 8;
/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "top", ArrowRight: "right", ArrowDown: "bottom", ArrowLeft: "left" };

/** @type {(button: HTMLElement, place: string | undefined, send: Send) => void} */
function drop(button, place, send) {
  if (place) send(button.dataset.do ?? "", button.dataset.arg, place);
}

/** @type {(button: HTMLElement, start: PointerEvent, send: Send) => void} */
function drag(button, start, send) {
  const listening = new AbortController();
  const { signal } = listening;
  let moved = false;
  /** @type {HTMLElement | undefined} */
  let place;
  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    moved ||= Math.hypot(across, down) > DRAG_PX;
    if (!moved) return;
    button.style.translate = `${across}px ${down}px`;
    place?.classList.remove("under");
    const under = /** @type {HTMLElement[]} */ (document.elementsFromPoint(clientX, clientY));
    place = under.find((element) => element.matches("[data-drop]"));
    place?.classList.add("under");
  };
  const end = () => {
    listening.abort();
    button.removeAttribute("style");
    place?.classList.remove("under");
  };
  const release = () => {
    end();
    if (!moved) return;
    // A mouse would go on to click the button that it has dropped.
    const swallowing = { capture: true, signal: AbortSignal.timeout(50) };
    addEventListener("click", (event) => event.stopPropagation(), swallowing);
    drop(button, place?.dataset.drop, send);
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** @param {Send} send */
export function listenForDrags(send) {
  addEventListener("pointerdown", (event) => {
    const button = around(event, "[data-drag]");
    if (button && event.isPrimary) drag(button, event, send);
  });
  addEventListener("keydown", (event) => {
    const button = around(event, "[data-drag]");
    if (!button || !(event.key in ARROWS)) return;
    event.preventDefault();
    drop(button, ARROWS[event.key], send);
  });
}
