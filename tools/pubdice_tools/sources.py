"""The source code that a module's results depend on, for naming what the cache keeps of them."""

import ast
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from pubdice_tools.cache import digest


@cache
def _source(module: str) -> bytes | None:
    """None for anything but a module or package of this project."""
    if module.partition(".")[0] not in ("pubdice", "pubdice_tools"):
        return None
    try:
        spec = find_spec(module)
    except ModuleNotFoundError:
        return None
    return Path(spec.origin).read_bytes() if spec and spec.origin else None


@cache
def _imports(source: bytes) -> list[str]:
    names: list[str] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                names.append(node.module if _source(inner) is None else inner)
    return names


def sources(*modules: str) -> dict[str, bytes]:
    """These modules' source, and that of all they import from this project, however indirectly."""
    found: dict[str, bytes] = {}
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        if name not in found and (source := _source(name)) is not None:
            found[name] = source
            waiting.extend(_imports(source))
    return dict(sorted(found.items()))


def fingerprint(*modules: str) -> str:
    return digest(*sources(*modules).values())
