// localStorage, under a prefix: projects on one host share an origin.
const prefix = `pubdice:${new URL("..", import.meta.url).pathname}:`;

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
