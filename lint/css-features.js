// The features that a style sheet uses, as paths in browser-compat-data.
import postcss from "postcss";
import { data } from "./support.js";

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

/** Every path below a node that ends in this key. */
function* below(node, path, key) {
  for (const [name, child] of Object.entries(node ?? {})) {
    if (name === "__compat") continue;
    if (name === key) yield `${path}.${name}`;
    else yield* below(child, `${path}.${name}`, key);
  }
}

function* inValue(property, value) {
  const plain = value.replace(/url\(.*?\)|"[^"]*"|'[^']*'|#\w+|--[\w-]+/g, " ");
  for (const [, number, word, bracket] of plain.matchAll(/(\d?)([a-z][a-z\d-]*)(\(?)/g)) {
    if (number) yield `css.types.length.${UNITS.find(([start]) => start.test(word))?.[1] ?? word}`;
    else if (bracket) yield* [...below(data.css.types, "css.types", word)].slice(0, 1);
    else yield* below(data.css.properties[property], `css.properties.${property}`, word);
  }
  if (/\(from /.test(plain)) yield "css.types.color.rgb.relative_syntax";
  // Shorthands list none of their parts' keywords.
  if (/\bsubgrid\b/.test(plain)) yield "css.properties.grid-template-columns.subgrid";
  if (/^place-/.test(property)) yield* inValue(property.replace("place", "align"), value);
}

function* inNode(node) {
  if (node.type === "decl") {
    yield `css.properties.${node.prop}`;
    yield* inValue(node.prop, node.value);
  } else if (node.type === "atrule") {
    yield `css.at-rules.${node.name}`;
    for (const [, name] of node.params.matchAll(/\((?:min-|max-)?([a-z-]+)/g))
      yield `css.at-rules.${node.name}.${name}`;
    if (/\bstyle\(/.test(node.params))
      yield "css.at-rules.container.style_queries_for_custom_properties";
  } else if (node.type === "rule") {
    for (const [, name] of node.selector.matchAll(/:([a-z][a-z-]*)/g))
      yield `css.selectors.${name}`;
  }
  if (node.nodes && node.parent.type === "rule") yield "css.selectors.nesting";
}

export function cssFeatures(text) {
  const found = [];
  postcss.parse(text).walk((node) => {
    const prefixed = node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`);
    // An earlier value for the same property is what a browser falls back on.
    const fallback = node.type === "decl" && node.prev()?.prop === node.prop;
    if (!fallback)
      for (const path of inNode(node)) found.push({ path, line: node.source.start.line, prefixed });
  });
  return found;
}
