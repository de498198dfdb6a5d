// Says how something went, when only the browser knows, and only after the frame is painted.
import { announce, make } from "../elements.js";

const LINGER_MS = 2500;

/** @param {string} text */
export function toast(text) {
  document.getElementById("toast")?.remove();
  const note = make("p", { id: "toast", textContent: text });
  note.setAttribute("aria-hidden", "true");
  document.body.append(note);
  announce(text);
  setTimeout(() => note.remove(), LINGER_MS);
}
