"""Puts the site together, as file contents by path.

All but a few files sit in two folders named after their contents, so a page can only ever load
the files of its own release, whatever a host or a cache does.
"""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

import jinja2

from pubdice_site import templating
from pubdice_site.shell import prerender
from pubdice_tools import cache
from pubdice_tools.builder import notices, python, vendor
from pubdice_tools.builder.styles import style_sheet
from pubdice_tools.lengths import typical_lengths
from pubdice_tools.solvers import all_tables

STATIC = templating.PACKAGE / "static"


def build() -> dict[str, bytes]:
    vendor.packages()  # A missing Node or connection shows before the slow steps.
    lengths = typical_lengths()
    static = python.files_under(STATIC)
    page = static.pop("index.html").decode()
    del static["sw.js"]
    scripts = {name: static.pop(name) for name in list(static) if name.startswith("js/")}
    scripts["js/morphdom.js"] = vendor.morphdom()
    fonts, font_rules = vendor.fonts()
    zips = python.zips(prerender.files(lengths))

    runtime = vendor.pyodide() | vendor.pyscript() | {"python_stdlib.zip": zips.standard_library}
    app = scripts | fonts | {f"tables/{name}": data for name, data in all_tables().items()}
    app["app.zip"] = zips.app
    app["style.css"] = (style_sheet() + font_rules).encode()

    runtime_folder, app_folder = _folder("runtime", runtime), _folder("app", app)
    files = {runtime_folder + name: data for name, data in runtime.items()}
    files |= {app_folder + name: data for name, data in app.items()}
    downloads = [path for path in files if path.endswith((".wasm", ".zip", "-lock.json"))]
    template = jinja2.Template(page, autoescape=True, undefined=jinja2.StrictUndefined)
    index = template.render(
        home=prerender.home(lengths),
        app=app_folder,
        runtime=runtime_folder,
        # The first script has a tag of its own. As a preload, WebKit would never retry it.
        modules=[p for p in files if p.endswith((".js", ".mjs")) and not p.endswith("/boot.js")],
        downloads={path: len(files[path]) for path in downloads},
        plugins=vendor.PLUGINS_OFF,
    )
    files |= {"index.html": index.encode(), "third-party.txt": notices.text().encode()}
    return with_worker(files | static)


def with_worker(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Add the service worker, which knows every other file by its hash."""
    hashes = {
        path: f"sha256-{b64encode(sha256(data).digest()).decode()}"
        for path, data in sorted(files.items())
        if path != "sw.js"
    }
    worker = (STATIC / "sw.js").read_text("utf-8")
    return {**files, "sw.js": f"const FILES = {json.dumps(hashes, indent=2)};\n\n{worker}".encode()}


def _folder(kind: str, files: Mapping[str, bytes]) -> str:
    return (
        f"{kind}-{cache.digest(*(part for file in sorted(files.items()) for part in file))[:12]}/"
    )
