// What the page knows of playing with phones until a code is wanted. The rest is in codes/.

/** @param {Send} send */
export function watchPhones(send) {
  const possible = location.protocol === "https:" && "mediaDevices" in navigator;
  const report = () => send("report", "phones", navigator.onLine ? "ready" : "offline");
  if (!possible) return;
  report();
  for (const change of ["online", "offline"]) addEventListener(change, report);
}

/** @param {Send} send */
export function loadCodesWhenShown(send) {
  let tries = 0;
  async function load() {
    if (!document.querySelector("qr-link, qr-camera")) return;
    removeEventListener("pubdice:paint", load);
    try {
      // A browser remembers that a module failed, so each try has an address of its own.
      const address = new URL(`../codes/codes.js?${tries++}`, import.meta.url);
      (await import(address.href)).defineCodes(send);
      send("report", "codes", "ready");
    } catch {
      send("report", "codes", "failed");
      setTimeout(() => {
        addEventListener("pubdice:paint", load);
        load();
      }, 3000);
    }
  }
  addEventListener("pubdice:paint", load);
}
