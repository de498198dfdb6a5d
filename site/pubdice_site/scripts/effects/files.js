// Hands a file to the downloads folder, or to the share sheet.
import { make } from "../elements.js";

const KEEP_URL_MS = 60_000;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  // Safari asks first, and reads the file only once it has an answer.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** In an iPad's Home Screen app a download saves nothing, or strands people in a preview. */
export const sharesFiles = () => Boolean(navigator.standalone && navigator.share);

/**
 * Whether the share sheet dealt with it. Browsers open it only within a tap.
 * @param {ShareData} parcel
 */
export async function offerToShare(parcel) {
  if (!navigator.share || !(navigator.canShare?.(parcel) ?? !parcel.files)) return false;
  try {
    await navigator.share(parcel);
    return true;
  } catch (error) {
    // They closed the sheet, or it is still open from the last tap.
    return (
      error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)
    );
  }
}

/** @param {{ name: string, type: string, text: string }} effect */
export async function download({ name, type, text }) {
  const file = new File([text], name, { type });
  if (!(sharesFiles() && (await offerToShare({ files: [file] })))) saveFile(file);
}
