"""Runs inside Pyodide, whose Python alone can parse its library and write its bytecode."""

import ast
import json
import marshal
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc header that says there is no source to compare with."""

NEVER_TRUE = ("TYPE_CHECKING", "__main__")
NEVER_READ_TYPES = ("pubdice", "jinja2", "markupsafe")
SCRIPTS = ("main", "_main", "test", "_test")


def _never_true(test: ast.expr) -> bool:
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq):
        test = test.comparators[0]
    return any(getattr(test, field, None) in NEVER_TRUE for field in ("id", "attr", "value"))


def _imports(node: ast.AST, package: str, sure: bool) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether importing this module always imports it."""
    match node:
        case ast.Import(names):
            yield from ((alias.name, sure) for alias in names)
        case ast.ImportFrom(module, names, level):
            base = resolve_name("." * level + (module or ""), package)
            yield base, sure
            yield from ((f"{base}.{alias.name}", sure) for alias in names)
        case ast.If(test, _, orelse) if _never_true(test):
            for child in orelse:
                yield from _imports(child, package, sure)
        case ast.FunctionDef(name) if name in SCRIPTS and not package.startswith("pubdice"):
            pass
        case ast.Module() | ast.stmt() | ast.ExceptHandler() | ast.match_case():
            for part in ast.iter_child_nodes(node):
                yield from _imports(part, package, sure and isinstance(node, ast.Module))


def _drop_signature_types(tree: ast.Module) -> None:
    """Each annotated function would carry a second one, which only says its types."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def translate(path: str, source: str) -> str:
    try:
        tree = ast.parse(source, path)
        if path.startswith(NEVER_READ_TYPES):
            _drop_signature_types(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    except SyntaxError as error:
        return json.dumps({"error": str(error)})
    package = path.rpartition("/")[0].replace("/", ".")
    imports = sorted(set(_imports(tree, package, sure=True)))
    pyc = MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
    return json.dumps({"pyc": b2a_base64(pyc).decode(), "imports": imports})


def squeeze(archive: str) -> str:
    zstd = import_module("_zstd")
    compressor = zstd.ZstdCompressor(level=19)
    squeezed = compressor.compress(a2b_base64(archive), compressor.FLUSH_FRAME)
    return json.dumps({"squeezed": b2a_base64(squeezed).decode()})
