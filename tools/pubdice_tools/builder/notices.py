"""The licences of everything that the site ships, gathered from the packages themselves."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from pubdice_tools.builder import vendor

WRITTEN = Path(__file__).parents[1] / "notices"
"""The texts that npm packages lack. runtime/ has one for each thing compiled into Pyodide."""

NOT_SHIPPED = ("ws", "@types/emscripten")


def text() -> str:
    rule = "=" * 78
    sections = (f"{rule}\n{title}\n{rule}\n\n{terms.strip()}\n" for title, terms in _licences())
    return "\n".join([(WRITTEN / "about.txt").read_text("utf-8"), *sections])


def _licences() -> Iterator[tuple[str, str]]:
    for file in sorted((WRITTEN / "runtime").glob("*.txt"), key=lambda file: file.name.lower()):
        yield f"{file.stem}, in Pyodide", file.read_text("utf-8")
    yield "zxing-cpp, in zxing-wasm", (WRITTEN / "terms/Apache-2.0.txt").read_text("utf-8")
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
            yield f"{name} {pin['version']}", terms or _standard_terms(home / path)


def _standard_terms(package: Path) -> str:
    """For a package that names its licence and its author, but has no file of them."""
    about = json.loads((package / "package.json").read_bytes())
    terms = (WRITTEN / "terms" / f"{about['license']}.txt").read_text("utf-8")
    return f"{about['license']} License\n\nCopyright (c) {about['author']}\n\n{terms}"
