"""The two zips of bytecode that the browser imports from: the app, and the standard library."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_STORED

import pubdice
import pubdice_site
from pubdice_tools.builder import library, templates
from pubdice_tools.builder.bytecode import Compiler, zipped

BUILD_TIME = (
    "pubdice_site/static/",
    "pubdice_site/scripts/",
    "pubdice_site/shell/prerender.py",
    "pubdice_site/templating/syntax.py",
)
NOT_DATA = (".css", ".html", ".js", ".svg", ".md", ".pyc", ".typed")
SITE_CUSTOMIZE = "import gc; gc.disable()"
"""Start-up makes next to no garbage, so it does not stop to look. `browser.main` undoes this."""


class Zips(NamedTuple):
    app: bytes
    standard_library: bytes


def files_under(folder: Path) -> dict[str, bytes]:
    """The files in a folder by relative path, without what editors and Python leave there."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not path.name.startswith(".") and not name.endswith(("~", ".pyc"))
    }


def _own_files() -> dict[str, bytes]:
    files = {
        f"{package.__name__}/{name}": data
        for package in (pubdice, pubdice_site)
        for name, data in files_under(Path(package.__path__[0])).items()
    }
    return {
        path: data
        for path, data in files.items()
        if not path.startswith(BUILD_TIME) and not path.endswith(NOT_DATA)
    }


def zips(generated: Mapping[str, str]) -> Zips:
    """`generated` holds data files to put in the pubdice_site package."""
    app = _own_files() | {f"pubdice_site/{n}": text.encode() for n, text in generated.items()}
    sources = {path: app.pop(path).decode() for path in list(app) if path.endswith(".py")}
    wanted = {"pyscript", "sitecustomize"}.union(*map(library.codecs_named, sources.values()))
    with closing(Compiler()) as compiler:
        for path, source in (sources | templates.compiled()).items():
            module = compiler.compile(path, source)
            app[f"{path}c"] = module.pyc
            wanted.update(name for name, _ in module.imports)

        standard = library.standard_sources() | {"sitecustomize.py": SITE_CUSTOMIZE}
        # PyScript would otherwise compile its own package at every start.
        pyscript = {f"pyscript/{name}": text for name, text in compiler.runtime().pyscript.items()}
        kept = library.cut(compiler, standard | pyscript | templates.jinja_sources(), wanted)
        app |= {f"{path}c": pyc for path, pyc in kept.items() if path not in standard}
        standard_zip = zipped({f"{path}c": pyc for path, pyc in kept.items() if path in standard})
        compiler.start_from(standard_zip)
        # Its many small files are much alike, so squeezed as one they take half the room.
        return Zips(compiler.squeeze(zipped(app, ZIP_STORED)), standard_zip)
