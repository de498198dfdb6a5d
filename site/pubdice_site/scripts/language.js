// The page's language, and the few messages that scripts show by themselves.
// Every bundle has its own copy of this module, so what has been fetched is kept on `globalThis`.

const ENGLISH = "en";
const root = document.documentElement;

/**
 * @param {string} message
 * @param {Record<string, string>} [values]
 */
export function _(message, values = {}) {
  const translated = globalThis.pubdiceWords?.messages[message] ?? message;
  return translated.replace(/\{(\w+)\}/g, (_whole, name) => values[name]);
}

/** Each language's name for itself, by its code, as JSON. */
export const languages = () => root.dataset.languages ?? "{}";

/** The path in the app's folder of what Python needs to speak the page's language, if anything. */
export const cataloguePath = () => (root.lang === ENGLISH ? "" : `languages/${root.lang}.json`);

/** Whether the messages and early pages at hand are those of the page's language. */
export const wordsAreHere = () => (globalThis.pubdiceWords?.code ?? ENGLISH) === root.lang;

/**
 * The first of some languages that the site has. Austrian German is German.
 * @param {readonly string[]} wanted
 */
export function firstOffered(wanted) {
  const offered = Object.keys(JSON.parse(languages()));
  /** @param {string} tag */
  const plain = (tag) => tag.split("-")[0].toLowerCase();
  const found = wanted.map(
    (tag) =>
      offered.find((code) => code === tag) ?? offered.find((code) => plain(code) === plain(tag)),
  );
  return found.find(Boolean) ?? ENGLISH;
}

/**
 * Makes this the page's language. "pubdice:language" fires when its words are here, or cannot be.
 * @param {string} code
 */
export async function takeUpLanguage(code) {
  root.lang = code;
  const manifest = code === ENGLISH ? "manifest.webmanifest" : `manifest.${code}.webmanifest`;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  const words =
    code === ENGLISH
      ? undefined
      : await fetch(`${root.dataset.app}languages/${code}.pages.json`)
          .then((response) => response.json())
          .catch(() => undefined);
  if (root.lang !== code) return;
  globalThis.pubdiceWords = words;
  dispatchEvent(new Event("pubdice:language"));
}
