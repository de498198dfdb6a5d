"""Puts the site together, as file contents by path.

All but a few files sit in two folders named after their contents, so a page can only ever load
the files of its own release, whatever a host or a cache does.
"""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from pubdice_site import templating
from pubdice_site.language.choice import ENGLISH
from pubdice_site.shell import prerender
from pubdice_tools import cache, catalogues
from pubdice_tools.builder import notices, pages, phones, python, scripts, vendor
from pubdice_tools.builder.styles import style_sheet
from pubdice_tools.lengths import typical_lengths
from pubdice_tools.solvers import all_tables

ICONS = templating.PACKAGE / "static/icons"


def build() -> dict[str, bytes]:
    vendor.packages()  # A missing Node or connection shows before the slow steps.
    lengths = typical_lengths()
    fonts, font_rules = vendor.fonts()
    shipped = python.shipped(prerender.files(lengths))
    early = catalogues.in_every_language(
        lambda _code: prerender.early_pages(lengths, catalogues.names())
    )

    runtime = vendor.pyodide() | vendor.pyscript() | {"python_stdlib.zip": shipped.standard_library}
    app = scripts.bundles() | fonts | pages.language_files(early)
    app |= {f"tables/{name}": data for name, data in all_tables().items()}
    app["app.zst"], app["first.zst"] = shipped.app, shipped.first
    app |= {f"first/{game_id}.zst": bundle for game_id, bundle in shipped.games.items()}
    app["style.css"] = scripts.squeezed_css(style_sheet() + font_rules)

    runtime_folder, app_folder = _folder("runtime", runtime), _folder("app", app)
    files = {runtime_folder + name: data for name, data in runtime.items()}
    files |= {app_folder + name: data for name, data in app.items()}
    texts = {
        "index.html": pages.index(early[ENGLISH], app_folder, runtime_folder, files),
        **pages.manifests(),
        "third-party.txt": notices.text(),
    }
    files |= {name: text.encode() for name, text in texts.items()}
    files |= {f"icons/{name}": data for name, data in python.files_under(ICONS).items()}
    for folder, page in phones.pages().items():
        files |= {f"{folder}/{name}": data for name, data in with_worker(page).items()}
    for_any_game = (
        runtime_folder,
        *(app_folder + name for name in ("js/", "style.css", "app.zst")),
    )
    return with_worker(files, first=("index.html", *for_any_game))


def for_a_first_visit(path: str) -> bool:
    """Whether a file is a part of app.zst, which the offline copy holds whole."""
    return path.partition("/")[2].startswith(("first.zst", "first/"))


def with_worker(files: Mapping[str, bytes], first: tuple[str, ...] = ("",)) -> dict[str, bytes]:
    """Add the service worker, which knows by its hash every file that a later visit needs.

    It stores the paths that start with one of `first` before the others.
    """
    hashes = {
        path: f"sha256-{b64encode(sha256(data).digest()).decode()}"
        for path, data in sorted(files.items())
        if path != "sw.js" and not for_a_first_visit(path)
    }
    given = {
        "FILES": hashes,
        "FIRST": [path for path in hashes if path.startswith(first)],
        "NOT_STORED": catalogues.in_every_language(pages.not_stored),
    }
    head = "".join(
        f"const {name} = {json.dumps(value, indent=2)};\n" for name, value in given.items()
    )
    return {**files, "sw.js": head.encode() + (scripts.FOLDER / "sw.js").read_bytes()}


def _folder(kind: str, files: Mapping[str, bytes]) -> str:
    return (
        f"{kind}-{cache.digest(*(part for file in sorted(files.items()) for part in file))[:12]}/"
    )
