const LITERAL_COLOUR = [/#[\da-f]{3,8}\b/i, /\b(rgb|hsl)a?\(/];
const LITERAL_SIZE = [/(?<![\w.]|\+ )[\d.]+(rem|px)\b/];

export default {
  extends: "stylelint-config-recommended",
  rules: {
    // Rules are grouped by the part that they style, not by weight.
    "no-descending-specificity": null,
    "color-named": "never",
    // A colour is a token, or is named once in a drawing's palette.
    "declaration-property-value-disallowed-list": {
      "/^(?!--|font)/": LITERAL_COLOUR,
      "/^font(-size)?$/": LITERAL_SIZE,
    },
    // A search of the whole page makes every change to it restyle most of the board.
    "selector-disallowed-list": [/(html|:root|body|#app|\.page):has\((?![>~+])/],
    // Sizes come from containers. See styles/layouts.css.
    "unit-disallowed-list": ["vw", "vh", "vmin", "vmax", "dvw"],
    "media-feature-name-allowed-list": [
      "forced-colors",
      "prefers-contrast",
      "prefers-reduced-motion",
    ],
  },
  overrides: [{ files: ["**/layouts.css"], rules: { "media-feature-name-allowed-list": null } }],
};
