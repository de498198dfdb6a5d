"""The pinned npm packages: fetched once, and the files of theirs that the site ships."""

import json
import re
import shutil
import subprocess
import sys
from functools import lru_cache
from pathlib import Path

from pubdice.protocol import Refused
from pubdice_tools import cache

PINS = [Path(__file__).parents[1] / n for n in ("package.json", "package-lock.json", ".npmrc")]
OLDEST_NODE = 20

PLUGINS_OFF = (
    *("!codemirror", "!deprecations-manager", "!donkey", "!error"),
    *("!py-editor", "!py-game", "!py-terminal"),
)

FONTS = (
    ("Fraunces", "fraunces", 700),
    ("Source Sans 3", "source-sans-3", 400),
    ("Source Sans 3", "source-sans-3", 700),
)


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Refused(f"building the site needs Node {OLDEST_NODE} or later: {name} is not on PATH")


def node() -> str:
    path = _program("node")
    version = subprocess.run([path, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise Refused(f"building the site needs Node {OLDEST_NODE} or later, not {version!r}")
    return path


def packages() -> Path:
    """The node_modules folder, installed from the lockfile if it is missing or damaged."""
    return _checked_once(cache.folder()) / "node_modules"


@lru_cache
def _checked_once(_cache_folder: Path) -> Path:
    return cache.remember_folder("npm", cache.digest(*(pin.read_bytes() for pin in PINS)), _install)


def _install(home: Path) -> None:
    node()
    command = [_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    print("Fetching PyScript and Pyodide (once)...", file=sys.stderr)
    for pin in PINS:
        shutil.copy(pin, home)
    done = subprocess.run(command, cwd=home, capture_output=True, text=True)
    if done.returncode:
        cause = next((line for line in done.stderr.splitlines() if "error" in line), "")
        raise Refused(f"npm could not fetch PyScript and Pyodide. Are you online? {cause}")


def pyodide() -> dict[str, bytes]:
    """Pyodide, but for its standard library."""
    folder = packages() / "pyodide"
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (folder / name).read_bytes() for name in names}
    if b"maxTouchPoints" not in files["pyodide.asm.mjs"]:
        raise Refused("this Pyodide lacks the guard that keeps iPads from crashing")
    # The list of packages that could be installed is dead weight: none is shipped.
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def pyscript() -> dict[str, bytes]:
    """The files that PyScript loads with its plugins off. It fetches `error` regardless."""
    folder = packages() / "@pyscript/core/dist"
    paths = [path for name in ("core", "core-*", "error-*") for path in folder.glob(f"{name}.js")]
    return {path.name: path.read_bytes() for path in paths}


def code_reader() -> bytes:
    return (packages() / "zxing-wasm/dist/reader/zxing_reader.wasm").read_bytes()


def fonts() -> tuple[dict[str, bytes], str]:
    """The font files, and the CSS that names them."""
    files, rules = {}, []
    for family, package, weight in FONTS:
        folder = packages() / "@fontsource" / package
        ranges = json.loads((folder / "unicode.json").read_bytes())
        for subset in ("latin-ext", "latin"):
            name = f"{package}-{subset}-{weight}-normal.woff2"
            files[f"fonts/{name}"] = (folder / "files" / name).read_bytes()
            rules.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
                f'font-display: swap; src: url("fonts/{name}") format("woff2"); '
                f"unicode-range: {ranges[subset]}; }}\n"
            )
    return files, "".join(rules)
