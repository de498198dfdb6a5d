// Hands a chosen file to Python: its size, and unless that is past the input's limit, its bytes.
export function listenForFiles(send) {
  document.addEventListener("change", ({ target }) => {
    const file = target.dataset.upload && target.files[0];
    if (!file) return;
    const hand = (base64 = "") => {
      // Choosing the same file again must count as a change.
      target.value = "";
      send(target.dataset.upload, String(file.size), base64);
    };
    if (file.size > Number(target.dataset.limit)) return hand();
    const reader = new FileReader();
    reader.onloadend = () => hand(reader.result?.split(";base64,").at(-1).replace(/^data:.*/, ""));
    reader.readAsDataURL(file);
  });
}
