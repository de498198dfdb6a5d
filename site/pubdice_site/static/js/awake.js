// Keeps the screen lit during a game. The browser drops the lock whenever the page is hidden.
let lock;

export function keepAwake(wanted) {
  if (wanted && !lock && !document.hidden && navigator.wakeLock) {
    const asked = (lock = navigator.wakeLock.request("screen"));
    const forget = () => {
      if (lock === asked) lock = undefined;
    };
    asked.then((held) => held.addEventListener("release", forget), forget);
  } else if (!wanted && lock) {
    lock.then((held) => held.release()).catch(() => {});
    lock = undefined;
  }
}
