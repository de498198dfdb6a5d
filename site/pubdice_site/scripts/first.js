// Runs in the page's head, before anything is drawn, so that nobody sees the wrong look first.
import { note } from "./storage/prefix.js";

try {
  const { theme = "evening", text = "usual" } = JSON.parse(note("settings") ?? "{}");
  Object.assign(document.documentElement.dataset, { theme, text });
} catch {
  // Python reports settings that cannot be read.
}
