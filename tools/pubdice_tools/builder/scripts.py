"""Bundles the site's scripts, so that a start asks for three files however the source is split."""

import os
import subprocess
from functools import partial
from pathlib import Path

from pubdice.protocol import Refused
from pubdice_site.templating import PACKAGE
from pubdice_tools import cache
from pubdice_tools.builder import vendor

FOLDER = PACKAGE / "scripts"
ENTRIES = ("boot.js", "page.js", "offline.js")
OPTIONS = ("--bundle", "--format=esm", "--target=es2022", "--minify", "--external:./offline.js")


def _esbuild(*arguments: str, source: bytes = b"") -> bytes:
    packages = vendor.packages()
    command = [vendor.node(), str(packages / "esbuild/bin/esbuild"), "--charset=utf8", *arguments]
    environment = os.environ | {"NODE_PATH": str(packages)}
    done = subprocess.run(command, input=source, capture_output=True, env=environment)
    if done.returncode:
        raise Refused(f"esbuild failed: {done.stderr.decode().strip()}")
    return done.stdout


def bundle(entry: Path) -> bytes:
    return _esbuild(str(entry), *OPTIONS)


def remembered(entry: Path) -> bytes:
    sources = (path.read_bytes() for path in sorted(PACKAGE.rglob("*.js")))
    name = entry.relative_to(PACKAGE).as_posix()
    key = cache.digest(vendor.packages().parent.name, name, *OPTIONS, *sources)
    return cache.remember("scripts", key, partial(bundle, entry))


def inline(name: str) -> str:
    """For a script element in the page itself, whose names would otherwise be global."""
    return f"(()=>{{{remembered(FOLDER / name).decode().strip()}}})()"


def bundles() -> dict[str, bytes]:
    """By their paths in the app's folder. Those in codes/ are loaded only when they are needed."""
    files = {f"js/{name}": remembered(FOLDER / name) for name in ENTRIES}
    files["codes/codes.js"] = remembered(FOLDER / "codes/codes.js")
    return files | {"codes/reader.wasm": vendor.code_reader()}


def squeezed_css(sheet: str) -> bytes:
    """Without its comments and spaces, and with nothing else changed."""
    squeeze = partial(_esbuild, "--loader=css", "--minify-whitespace", source=sheet.encode())
    return cache.remember("styles", cache.digest(vendor.packages().parent.name, sheet), squeeze)
