"""The licences of everything that the site ships, gathered from the packages themselves."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from pubdice_tools.builder import vendor

WRITTEN = Path(__file__).parents[1] / "notices"
"""Holds the texts that Pyodide's npm package lacks."""

NOT_SHIPPED = ("ws", "@types/emscripten")


def text() -> str:
    rule = "=" * 78
    sections = (f"{rule}\n{title}\n{rule}\n\n{terms.strip()}\n" for title, terms in _licences())
    return "\n".join([(WRITTEN / "about.txt").read_text("utf-8"), *sections])


def _licences() -> Iterator[tuple[str, str]]:
    yield "Python", (WRITTEN / "python.txt").read_text("utf-8")
    for name in ("Jinja2", "MarkupSafe"):
        package = distribution(name)
        paths = [path for path in package.files or () if path.name.startswith("LICENSE")]
        yield f"{name} {package.version}", "\n".join(path.read_text("utf-8") for path in paths)
    home = vendor.packages().parent
    for path, pin in json.loads((home / "package-lock.json").read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and name not in NOT_SHIPPED and not pin.get("dev"):
            files = [*(home / path).glob("LICENSE*"), *WRITTEN.glob(f"{name}.txt")]
            terms = "\n".join(file.read_text("utf-8") for file in files)
            yield f"{name} {pin['version']}", terms or f"Licence: {pin.get('license')}"
