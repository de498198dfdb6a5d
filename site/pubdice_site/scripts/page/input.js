// One listener for each kind of input. Controls say what they do in data attributes.
import { unlockSpeech } from "../effects/caller.js";
import { unlockSound } from "../effects/sound.js";
import { around } from "../elements.js";
import { TEXT } from "./focus.js";
import { toast } from "./toast.js";

/**
 * @param {MouseEvent} event
 * @param {Send} send
 */
function onClick(event, send) {
  const link = around(event, "a[data-back]");
  if (
    link instanceof HTMLAnchorElement &&
    history.state &&
    (history.state.from || "#/") === link.hash
  ) {
    event.preventDefault();
    history.back();
  }
  const why = around(event, "[data-why]")?.dataset.why;
  if (why) toast(why);
  const control = around(event, "[data-do]");
  if (!control?.dataset.do || control.getAttribute("aria-disabled") === "true") return;
  // iOS leaves a field focused when a button is tapped, and its text would outlive the tap.
  const held = document.activeElement;
  if (held instanceof HTMLElement && held.matches(TEXT)) held.blur();
  send(control.dataset.do, control.dataset.arg);
}

function unlock() {
  if (document.documentElement.hasAttribute("data-audible")) unlockSound();
  unlockSpeech();
}

/** @param {Send} send */
export function listen(send) {
  document.addEventListener("click", (event) => onClick(event, send));
  // A flick ends in no click.
  for (const tap of ["click", "touchend"])
    document.addEventListener(tap, unlock, { capture: true, passive: true });
  // Whether keys or fingers are in use. Typing into a field says neither.
  const root = document.documentElement;
  addEventListener(
    "keydown",
    (e) => (around(e, TEXT) && e.key !== "Tab") || root.setAttribute("data-keyboard", ""),
    true,
  );
  addEventListener("pointerdown", () => root.removeAttribute("data-keyboard"));

  document.addEventListener("input", ({ target }) => {
    const hasValue = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (hasValue && target.dataset.input)
      send(target.dataset.input, target.dataset.arg, target.value);
  });

  // A fold that opens at the foot of a panel would open out of sight.
  document.addEventListener(
    "toggle",
    ({ target }) =>
      target instanceof HTMLDetailsElement &&
      target.open &&
      target.scrollIntoView({ block: "nearest" }),
    true,
  );

  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.hasAttribute("data-select")) target.select();
  });

  addEventListener("hashchange", ({ oldURL }) => {
    if (!history.state) history.replaceState({ from: new URL(oldURL).hash }, "");
    send("open", location.hash);
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) send("wake");
  });
}
