// localStorage, under a prefix: projects on one host share an origin.
// It comes from the page's address, because the scripts' folder changes with every release.
const prefix = `pubdice:${new URL(".", location.href).pathname}:`;

export const store = {
  get: (key) => localStorage.getItem(prefix + key),
  set: (key, text) => localStorage.setItem(prefix + key, text),
  remove: (key) => localStorage.removeItem(prefix + key),
  keys: (start) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length))
      .join("\n"),
};
