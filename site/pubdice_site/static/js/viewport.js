// Keeps the page in the part of the screen that can be seen, and keeps fingers from dragging it.
const root = document.documentElement;

/** The on-screen keyboard covers the page without resizing it, and may pan it as well. */
function followKeyboard() {
  const { scale, height, offsetTop } = visualViewport;
  const zoomed = Math.abs(scale - 1) > 0.01;
  // Not innerHeight, which shrinks with the keyboard on some iPads.
  const covered = zoomed ? 0 : Math.max(0, root.clientHeight - height);
  root.style.setProperty("--keyboard", `${Math.round(covered)}px`);
  root.style.setProperty("--panned", `${Math.round(Math.min(Math.max(0, offsetTop), covered))}px`);
}

function scrolls(element) {
  const { overflowX, overflowY } = getComputedStyle(element);
  const across = /auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth;
  return across || (/auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight);
}

/** Safari ignores overscroll-behavior where nothing overflows, and a drag there reloads the page. */
function holdStill(event) {
  if (event.touches.length > 1 || visualViewport.scale > 1.01 || !event.cancelable) return;
  const under = event.composedPath().filter((node) => node instanceof Element);
  if (!under.some((element) => element.matches("input, textarea") || scrolls(element))) event.preventDefault();
}

export function mindViewport() {
  visualViewport.addEventListener("scroll", followKeyboard);
  visualViewport.addEventListener("resize", () => {
    followKeyboard();
    if (document.activeElement?.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("touchmove", holdStill, { passive: false });
}
