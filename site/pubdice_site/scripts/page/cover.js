// A message over the whole page, for when Python must not run or no longer can.
import { make } from "../elements.js";
import { _ } from "../language.js";
import { keepAwake } from "./awake.js";

/** @param {string} value */
function detailsField(value) {
  const field = make("textarea", { readOnly: true, value });
  field.setAttribute("aria-label", _("Details"));
  return field;
}

/**
 * Settles when its button is tapped, with a function that takes it away.
 * @param {string} title
 * @param {string} words
 * @param {string} label
 * @returns {Promise<() => void>}
 */
export function cover(title, words, label, details = "") {
  const dialog = make("dialog", { id: "cover", className: "cover" });
  const button = make("button", {
    id: "cover-button",
    className: "button brass",
    textContent: label,
  });
  dialog.setAttribute("aria-labelledby", "cover-title");
  dialog.append(
    make("h2", { id: "cover-title", textContent: title }),
    make("p", { textContent: words }),
  );
  if (details) dialog.append(detailsField(details));
  dialog.append(button);
  // Escape closes a dialog.
  dialog.onclose = () => dialog.isConnected && dialog.showModal();
  document.getElementById("cover")?.remove();
  document.body.append(dialog);
  dialog.showModal();
  button.focus();
  keepAwake(false);
  // Another tab may be in a game, so this one must not bring in a new release.
  document.documentElement.setAttribute("data-playing", "");
  return new Promise((tapped) => (button.onclick = () => tapped(() => dialog.remove())));
}
