// The share sheet. Browsers open it only within a tap, so nothing is awaited before it.
import { _ } from "../language.js";
import { toast } from "../page/toast.js";
import { copy } from "./clipboard.js";
import { offerToShare, saveFile } from "./files.js";
import { drawPoster } from "./poster.js";

/**
 * @param {string} name
 * @param {Poster} picture
 */
function pictureFile(name, picture) {
  const bytes = atob(drawPoster(picture).toDataURL("image/png").split(",")[1]);
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], `${name}.png`, {
    type: "image/png",
  });
}

/** @param {{ name: string, text: string, picture: Poster | null }} effect */
export async function share({ name, text, picture }) {
  const file = picture
    ? pictureFile(name, picture)
    : new File([text], `${name}.txt`, { type: "text/plain" });
  if (await offerToShare(picture ? { files: [file] } : { text })) return;
  saveFile(file);
  toast(_("Downloaded as {file}", { file: file.name }));
}

/** @param {{ address: string }} effect */
export async function shareLink({ address }) {
  const url = new URL(address, location.href).href;
  if (!(await offerToShare({ url }))) await copy({ text: url });
}
