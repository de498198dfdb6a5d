// The share sheet. Browsers open it only within a tap, so nothing is awaited before it.
import { offerToShare, saveFile, toast } from "./handing.js";
import { drawPoster } from "./poster.js";

function pictureFile(name, picture) {
  const bytes = atob(drawPoster(picture).toDataURL("image/png").split(",")[1]);
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], `${name}.png`, { type: "image/png" });
}

export async function share({ name, text, picture }) {
  const file = picture ? pictureFile(name, picture) : new File([text], `${name}.txt`, { type: "text/plain" });
  if (await offerToShare(picture ? { files: [file] } : { text })) return;
  saveFile(file);
  toast(`Downloaded as ${file.name}`);
}
