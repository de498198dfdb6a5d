"""The files that stand at the top of the site, and what they need in other languages."""

import json
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256

from pubdice.catalog import GAME_IDS
from pubdice_site.language import _
from pubdice_site.language.choice import ENGLISH
from pubdice_site.templating import render
from pubdice_tools import catalogues
from pubdice_tools.builder import scripts, vendor
from pubdice_tools.messages import messages_in

POLICY = (
    "default-src 'none'",
    "connect-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' blob: data:",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
)
START = """
import bundles
with open("/app.zst", "rb") as app:
    bundles.add(app.read())
from pubdice_site.shell.browser import main
main()
"""


def script_messages() -> dict[str, str]:
    """The translations that scripts need, in the language that is in use."""
    return {message: _(message) for message in _said_by_scripts()}


@cache
def _said_by_scripts() -> list[str]:
    paths = sorted(scripts.FOLDER.rglob("*.js"))
    return [entry[1] for path in paths for entry in messages_in(path)]


def language_files(early_pages: Mapping[str, Mapping[str, str]]) -> dict[str, bytes]:
    """For each language but English: what the page shows first, and what Python needs."""
    files = {}
    for code in catalogues.codes():
        with catalogues.speaking(code):
            words = {"code": code, "messages": script_messages(), "pages": early_pages[code]}
        files[f"languages/{code}.pages.json"] = json.dumps(words, ensure_ascii=False).encode()
        files[f"languages/{code}.json"] = catalogues.shipped(code)
    return files


def index(pages: Mapping[str, str], app: str, runtime: str, files: Mapping[str, bytes]) -> str:
    """`app` and `runtime` are the folders that `files` lie in."""
    needed = [path for path in files if not path.startswith((f"{app}codes/", f"{app}first/"))]
    large = (path for path in needed if path.endswith((".wasm", ".zip", ".zst", "-lock.json")))
    # The first script has a tag of its own. As a preload, WebKit would never retry it.
    modules = [p for p in needed if p.endswith((".js", ".mjs")) and not p.endswith("/boot.js")]
    python = {
        "interpreter": f"./{runtime}pyodide.mjs",
        "files": {f"{app}app.zst": "/app.zst"},
        "plugins": vendor.PLUGINS_OFF,
    }
    first = scripts.inline("first.js")
    digest = b64encode(sha256(first.encode()).digest()).decode()
    allowed = f"script-src 'self' 'wasm-unsafe-eval' 'sha256-{digest}'"
    return render(
        "static/index.html",
        first=first,
        pages=pages,
        pages_json=json.dumps(pages, ensure_ascii=False).replace("</", "<\\/"),
        app=app,
        runtime=runtime,
        modules=[path for path in modules if path.startswith(app)],
        runtime_modules=[path for path in modules if path.startswith(runtime)],
        games=GAME_IDS,
        downloads={path: len(files[path]) for path in large},
        plugins=vendor.PLUGINS_OFF,
        python=python,
        start=START,
        policy="; ".join((*POLICY, allowed)),
        languages=catalogues.names(),
    )


def manifest(language: str) -> str:
    return render("static/manifest.webmanifest", language=language)


def manifests() -> dict[str, str]:
    return {
        "manifest.webmanifest" if code == ENGLISH else f"manifest.{code}.webmanifest": text
        for code, text in catalogues.in_every_language(manifest).items()
    }


def not_stored(language: str) -> str:
    return render("static/not-stored.html", language=language)
