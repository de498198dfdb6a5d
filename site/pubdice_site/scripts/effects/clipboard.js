// Copies text, by whatever means the browser has.
import { make } from "../elements.js";
import { _ } from "../language.js";
import { toast } from "../page/toast.js";
import { download } from "./files.js";

/**
 * Pages served without https have no clipboard, but may still copy a selection.
 * @param {string} text
 */
function copySelection(text) {
  const held = document.activeElement;
  const field = make("textarea", { value: text, readOnly: true, className: "unseen" });
  document.body.prepend(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (held instanceof HTMLElement) held.focus({ preventScroll: true });
  return copied;
}

/** @param {{ text: string }} effect */
export async function copy({ text }) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copySelection(text)) {
      download({ name: "pub-dice.txt", type: "text/plain", text });
      return toast(_("This browser would not copy it, so it was downloaded."));
    }
  }
  toast(_("Copied."));
}
