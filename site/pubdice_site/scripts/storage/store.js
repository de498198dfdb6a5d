// localStorage, under a prefix: projects on one host share an origin.
import { prefix } from "./prefix.js";
import { copy, held } from "./recovery.js";

let askedToPersist = false;

/** Firefox puts the question to the user, so it waits until there is a game to keep. */
function askToPersist() {
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

export const store = {
  /** @param {string} key */
  get: (key) => localStorage.getItem(prefix + key),
  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    localStorage.setItem(prefix + key, text);
    copy(key, text);
    if (!askedToPersist && /^(playing|finished)\//.test(key)) askToPersist();
  },
  /** @param {string} key */
  remove(key) {
    if (store.get(key) === null && !held.has(key)) return;
    localStorage.removeItem(prefix + key);
    copy(key, null);
  },
  /** @param {string} start */
  keys: (start) =>
    // Object.keys would look at every value as well.
    Array.from({ length: localStorage.length }, (_none, index) => localStorage.key(index) ?? "")
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length))
      .join("\n"),
  /**
   * No browser says how much room is left, so this tries.
   * @param {number} characters
   * @param {number} keys
   */
  hasRoom(characters, keys) {
    const probe = `${prefix}probe`;
    try {
      const size = characters + keys * prefix.length - probe.length;
      if (size > 0) localStorage.setItem(probe, "x".repeat(size));
      localStorage.removeItem(probe);
      return true;
    } catch {
      return false;
    }
  },
  /**
   * @param {string} key
   * @param {string} text
   */
  hold: (key, text) => copy(key, text, true),
  held: () => JSON.stringify(Object.fromEntries(held)),
};

/** Safari, and every browser on an iPad, may clear a site that is not on the Home Screen. */
export function mayBeCleared() {
  const { userAgent, standalone } = navigator;
  const webKit = /AppleWebKit/.test(userAgent) && !/Chrome\/|Android|Linux/.test(userAgent);
  return webKit && !standalone && !matchMedia("(display-mode: standalone)").matches;
}
