// The built-in objects, methods and properties that scripts use, as paths in browser-compat-data.
import ts from "typescript";
import { feature } from "./support.js";

const OPTIONS = {
  allowJs: true,
  noEmit: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  types: [],
};

const paths = (name) => [`api.${name}`, `javascript.builtins.${name}`];

/** A type's own name and those that it inherits from, as the data spells them. */
function ownersOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const name = type.symbol?.name
    .replace(/^Readonly|Constructor$/, "")
    .replace("globalThis", "Window");
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [name, ...bases.flatMap(ownersOf)];
}

function pathOf(node, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = node;
  const member = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const builtIn = checker
    .getSymbolAtLocation(node)
    ?.declarations?.some((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );
  if (!builtIn) return undefined;
  const owners = member
    ? ownersOf(checker.getApparentType(checker.getTypeAtLocation(parent.expression)))
    : ["Window"];
  const candidates = owners.flatMap((owner) => [
    ...paths(`${owner}.${text}`),
    `api.${owner}.${text}_static`,
  ]);
  return [...candidates, ...(owners.includes("Window") ? paths(text) : [])].find(feature);
}

/** The uses in each file, by file name. */
export function jsFeatures(files) {
  const program = ts.createProgram(files, OPTIONS);
  return new Map(
    files.map((file) => {
      const source = program.getSourceFile(file);
      const found = [];
      const visit = (node) => {
        const path = ts.isIdentifier(node) && pathOf(node, program);
        if (path)
          found.push({
            path,
            line: source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1,
          });
        ts.forEachChild(node, visit);
      };
      visit(source);
      return [file, found];
    }),
  );
}
