// Fails if the CSS or JavaScript under a folder needs more than the oldest browsers have.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cssFeatures } from "./css-features.js";
import { jsFeatures } from "./js-features.js";
import { FLOORS, isOptional, lacking } from "./support.js";

const folder = process.argv[2] ?? "site";
const read = (file) => readFileSync(file, "utf8");
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const sheets = files
  .filter((file) => file.endsWith(".css"))
  .map((file) => [file, cssFeatures(read(file))]);
const scripts = jsFeatures(files.filter((file) => /\.(js|d\.ts)$/.test(file)));

const faults = new Set();
for (const [file, uses] of [...sheets, ...scripts]) {
  for (const { path, line, prefixed } of uses) {
    const browsers = lacking(path, prefixed);
    if (browsers.length && !isOptional(path))
      faults.add(`${file}:${line}: ${path} is not in ${browsers.join(", ")}`);
  }
}

const stated = `Safari ${FLOORS.safari}, Chrome ${FLOORS.chrome}, Firefox ${FLOORS.firefox}`;
for (const file of ["README.md", ...files.filter((name) => name.endsWith("boot.js"))]) {
  if (!read(file).includes(stated))
    faults.add(`${file} must give the oldest browsers as: ${stated}`);
}

console.log(faults.size ? [...faults].join("\n") : `The CSS and JavaScript suit ${stated}.`);
process.exitCode = faults.size ? 1 : 0;
