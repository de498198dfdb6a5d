// The oldest browsers that Pub Dice runs in, and whether they have a feature.
import data from "@mdn/browser-compat-data/forLegacyNode";

export { data };

export const FLOORS = { safari: 16.4, safari_ios: 16.4, chrome: 117, firefox: 121 };

/** What the site uses without needing it, and why that is safe. */
const OPTIONAL = {
  "api.DeviceMotionEvent": "shaking is offered only where it can be felt",
  "api.DeviceMotionEventAcceleration": "there is none without the event",
  "api.Navigator.canShare": "a file is downloaded instead",
  "api.Navigator.share": "a file is downloaded instead",
  "api.Navigator.wakeLock": "the menu says that the screen may sleep",
  "api.WakeLock": "the menu says that the screen may sleep",
  "api.WakeLockSentinel": "there is none without a lock",
  "api.TouchEvent": "a Mac has no touch screen",
  "api.TouchList": "a Mac has no touch screen",
  "css.at-rules.custom-media": "the build spells these out",
  "css.at-rules.page": "the printer's own margins will do",
  "css.properties.-webkit-tap-highlight-color": "these browsers have no highlight to take away",
  "css.properties.-webkit-touch-callout": "these browsers have no callout to take away",
  "css.properties.content-visibility": "dice that cannot be seen are styled for nothing",
  "css.properties.cursor": "a touch screen has none",
  "css.properties.forced-color-adjust": "Safari never forces colours",
  "css.properties.print-color-adjust.exact": "the prefixed property takes it too",
  "css.properties.resize": "a touch screen has no handle to take away",
  "css.properties.text-wrap": "lines are only less even",
};

export const isOptional = (path) =>
  Object.keys(OPTIONAL).some((start) => `${path}.`.startsWith(`${start}.`));

function floorHas(statement, floor, prefixed) {
  const {
    version_added: added,
    version_removed: removed,
    flags,
    prefix,
    alternative_name: renamed,
  } = statement;
  if (!added || flags || renamed || (prefix && !prefixed)) return false;
  const version = (text) => parseFloat(text.replace("≤", ""));
  return version(added) <= floor && !(removed && version(removed) <= floor);
}

export function feature(path) {
  return path
    .split(".")
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);
}

/** The browsers whose floor lacks the feature at a path such as `css.selectors.has`. */
export function lacking(path, prefixed = false) {
  const support = feature(path)?.__compat?.support;
  if (!support) return [];
  return Object.entries(FLOORS)
    .filter(
      ([browser, floor]) =>
        ![support[browser]].flat().some((one) => floorHas(one, floor, prefixed)),
    )
    .map(([browser, floor]) => `${browser} ${floor}`);
}
