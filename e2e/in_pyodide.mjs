// Runs a Python file in Pyodide, on a built site's own bundles, with the checkout and tables in reach.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [loader, stdLibURL, app, checkout, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(loader));
const pyodide = await loadPyodide({ stdLibURL });
pyodide.mountNodeFS("/app", app);
pyodide.mountNodeFS("/checkout", checkout);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
