// Keeps the screen lit during a game. The browser drops the lock whenever the page is hidden.
/** @type {Promise<WakeLockSentinel> | undefined} */
let lock;
/** @type {Send} */
let tell;
/** @type {string | undefined} */
let told;

/** Before 18.4, which also brought Iterator, iOS grants a Home Screen app a lock that does nothing. */
const useless = () => !navigator.wakeLock || (navigator.standalone && !("Iterator" in globalThis));

/** @param {"yes" | "no"} state */
function report(state) {
  // Not at once: this may be the middle of a frame.
  if (state !== (told ?? "yes")) setTimeout(tell, 0, "report", "awake", state);
  told = state;
}

/** @param {Send} send */
export function watchWakeLock(send) {
  tell = send;
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && useless()) report("no");
  else if (wanted && !lock && !document.hidden) {
    // Safari refuses until there has been a tap, which says nothing of what it can do.
    const tapped = navigator.userActivation?.isActive ?? true;
    const asked = (lock = navigator.wakeLock.request("screen"));
    const forget = () => {
      if (lock === asked) lock = undefined;
    };
    asked.then(
      (held) => {
        held.addEventListener("release", forget);
        report("yes");
      },
      () => {
        forget();
        if (tapped && !document.hidden) report("no");
      },
    );
  } else if (!wanted && lock) {
    lock.then((held) => held.release()).catch(() => {});
    lock = undefined;
  }
}
