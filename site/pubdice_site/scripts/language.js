// The few messages that scripts show by themselves. The build puts their translations in the page.

/** @type {Record<string, string>} */
const translations = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");

/**
 * @param {string} message
 * @param {Record<string, string>} [values]
 */
export function _(message, values = {}) {
  return (translations[message] ?? message).replace(/\{(\w+)\}/g, (_whole, name) => values[name]);
}
