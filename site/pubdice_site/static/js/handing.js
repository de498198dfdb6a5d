// Hands text and files to whatever is outside the app: the clipboard, or the downloads folder.
const LINGER_MS = 2500;
const KEEP_URL_MS = 60_000;

/** Says how it went, since only the browser knows, and only after the frame is painted. */
export function toast(text) {
  document.getElementById("toast")?.remove();
  const note = Object.assign(document.createElement("p"), { id: "toast", textContent: text });
  note.setAttribute("aria-hidden", "true");
  document.body.append(note);
  document.getElementById("live").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  setTimeout(() => note.remove(), LINGER_MS);
}

export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari asks first, and reads the file only once it has an answer.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** In an iPad's Home Screen app a download saves nothing, or strands people in a preview. */
export const sharesFiles = () => Boolean(navigator.standalone && navigator.share);

/** Whether the share sheet dealt with it. Browsers open it only within a tap. */
export async function offerToShare(parcel) {
  if (!navigator.share || !(navigator.canShare?.(parcel) ?? !parcel.files)) return false;
  try {
    await navigator.share(parcel);
    return true;
  } catch (error) {
    // They closed the sheet, or it is still open from the last tap.
    return ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

export async function download({ name, type, text }) {
  const file = new File([text], name, { type });
  if (!(sharesFiles() && (await offerToShare({ files: [file] })))) saveFile(file);
}

/** Pages served without https have no clipboard, but may still copy a selection. */
function copySelection(text) {
  const held = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.prepend(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  held?.focus({ preventScroll: true });
  return copied;
}

export async function copy({ text }) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copySelection(text)) {
      download({ name: "pub-dice.txt", type: "text/plain", text });
      return toast("This browser would not copy it, so it was downloaded.");
    }
  }
  toast("Copied.");
}
