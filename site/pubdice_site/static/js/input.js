// One listener for each kind of input. Controls say what they do in data attributes.
import { unlockSound } from "./sound.js";

const root = document.documentElement;
const isText = (element) => element?.matches?.("input[type=text], textarea");

export function listen(send) {
  document.addEventListener("click", (event) => {
    if (root.hasAttribute("data-audible")) unlockSound();
    const link = event.target.closest("a[data-back]");
    if (link && (history.state?.from || "#/") === link.hash && history.state) {
      event.preventDefault();
      history.back();
    }
    const control = event.target.closest("[data-do]");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    // iOS leaves a field focused when a button is tapped, and its text would outlive the tap.
    if (isText(document.activeElement)) document.activeElement.blur();
    send(control.dataset.do, control.dataset.arg);
  });

  document.addEventListener("input", ({ target }) => {
    if (target.dataset.input) send(target.dataset.input, target.dataset.arg, target.value);
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.hasAttribute?.("data-select")) target.select();
  });

  document.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter must not play everybody's turns.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (!isText(event.target)) {
      document.querySelector(`[data-key="${CSS.escape(event.key.toUpperCase())}"]`)?.click();
    } else if (event.key === "Enter" && event.target.dataset.enter) {
      event.preventDefault();
      const next = document.getElementById(event.target.dataset.enter);
      if (next?.hasAttribute("data-on-enter")) next.click();
      else next?.focus();
    }
  });

  addEventListener("hashchange", ({ oldURL }) => {
    if (!history.state) history.replaceState({ from: new URL(oldURL).hash }, "");
    send("open", location.hash);
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) send("wake");
  });
}
