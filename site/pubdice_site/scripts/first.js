// Runs in the page's head, before anything is drawn, so that nobody sees the wrong look or the
// wrong language first.
import { firstOffered, takeUpLanguage } from "./language.js";
import { chosenLanguage, note } from "./storage/prefix.js";

const root = document.documentElement;
const language = firstOffered([chosenLanguage(), ...navigator.languages]);
if (language !== root.lang) takeUpLanguage(language);

// On the way back to a game, laying home out would only hold Python up.
root.toggleAttribute("data-resuming", location.hash.startsWith("#/play/"));

try {
  const { theme = "evening", text = "usual" } = JSON.parse(note("settings") ?? "{}");
  Object.assign(root.dataset, { theme, text });
} catch {
  // Python reports settings that cannot be read.
}
