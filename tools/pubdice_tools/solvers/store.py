"""Finds the solver of a table, and keeps what it makes in the user's cache folder."""

import ast
import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from pubdice.catalog import GAME_IDS, module_name
from pubdice_tools.cache import folder, write

_DIGEST = hashlib.sha256().digest_size


@cache
def _solvers() -> dict[str, tuple[str, Callable[[], bytes]]]:
    """By file name: the solver's module, and the function to call."""
    modules = (f"{__package__}.{module_name(game_id)}" for game_id in GAME_IDS)
    return {
        name: (module, solve)
        for module in modules
        if find_spec(module)
        for name, solve in import_module(module).TABLES.items()
    }


@cache
def _source(module: str) -> bytes | None:
    """None for anything but a plain module of this project."""
    if module.partition(".")[0] not in ("pubdice", "pubdice_tools"):
        return None
    try:
        spec = find_spec(module)
    except ModuleNotFoundError:
        return None
    if spec is None or spec.origin is None or spec.submodule_search_locations:
        return None
    return Path(spec.origin).read_bytes()


@cache
def _imports(source: bytes) -> list[str]:
    names: list[str] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return names


@cache
def sources(module: str) -> dict[str, bytes]:
    """A module's source, and that of all it imports from this project, however indirectly."""
    found: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in found and (source := _source(name)) is not None:
            found[name] = source
            waiting.extend(_imports(source))
    return dict(sorted(found.items()))


def cached(name: str, key: bytes, solve: Callable[[], bytes]) -> bytes:
    """A missing, damaged or unwritable cache costs only the time to solve again."""
    path = folder() / "tables" / f"{hashlib.sha256(key).hexdigest()[:20]}-{name}"
    with suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(stored[_DIGEST:]).digest() == stored[:_DIGEST]:
            return stored[_DIGEST:]
    content = solve()
    with suppress(OSError):
        write(path, hashlib.sha256(content).digest() + content)
    return content


@cache
def solved_table(name: str) -> bytes:
    """The `Tables` of the commands and tests: it solves only what is asked for."""
    module, solve = _solvers()[name]
    return cached(name, b"\0".join(sources(module).values()), solve)


def all_tables() -> dict[str, bytes]:
    """Every table file, by name."""
    return {name: solved_table(name) for name in _solvers()}
