// Hands a chosen file to Python: its size, and unless that is past the input's limit, its bytes.

/** @param {Send} send */
export function listenForFiles(send) {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const [action, file] = [target.dataset.upload, target.files?.[0]];
    if (!action || !file) return;
    const hand = (base64 = "") => {
      // Choosing the same file again must count as a change.
      target.value = "";
      // The screen may have been left while the file was read.
      if (target.isConnected) send(action, String(file.size), base64);
    };
    if (file.size > Number(target.dataset.limit)) return hand();
    const reader = new FileReader();
    reader.onloadend = () =>
      hand(
        String(reader.result ?? "")
          .split(";base64,")
          .at(-1)
          ?.replace(/^data:.*/, ""),
      );
    reader.readAsDataURL(file);
  });
}
