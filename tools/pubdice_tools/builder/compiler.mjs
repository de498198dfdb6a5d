// Runs compiler_worker.py in Pyodide: one JSON request a line in, one JSON answer a line out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [packages, worker, stdLibURL] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(packages, path)));

const { loadPyodide } = await load("pyodide/pyodide.mjs");
// Column numbers only underline source in tracebacks, and no source is shipped.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
const startUp = pyodide.runPython("import sys; ' '.join(sys.modules)").split(" ");
const frozen = pyodide.runPython("import _imp; ' '.join(_imp._frozen_module_names())").split(" ");
pyodide.runPython(readFileSync(worker, "utf8"));
const [translate, squeeze] = ["translate", "squeeze"].map((name) => pyodide.globals.get(name));

for await (const line of createInterface({ input: process.stdin })) {
  const { path, source, archive } = JSON.parse(line);
  if (archive) console.log(squeeze(archive));
  else if (path) console.log(translate(path, source));
  else console.log(JSON.stringify({ start_up: startUp, frozen }));
}
