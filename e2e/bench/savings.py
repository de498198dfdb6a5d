"""What each change to the runtime saves on a first visit: python -m e2e.bench.savings [ROUNDS]

The site is built once without each. See docs/building.md for when one is worth keeping.
"""

import gzip
import re
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from e2e.bench.lab import Lab
from e2e.bench.starting import PHONE_LINK
from e2e.driving import visit
from pubdice_tools.builder import python, stubs, templates
from pubdice_tools.builder.bytecode import Compiler, zipped
from pubdice_tools.builder.site import build

_FIRST_VISIT = re.compile(r"index\.html|runtime-.*|app-\w+/(js/.*|style\.css|first\.zst)")
_PYSCRIPT_IMPORTS = [
    "base64",
    "html",
    "inspect",
    "io",
    "json",
    "re",
    "struct",
    "typing",
    "warnings",
]
_ZIP_IMPORTER = """
import sys

def install(standard_library):
    add(standard_library)
    import pyscript  # The stub, before PyScript puts its own package first on the path.

def add(bundle):
    with open(path := f"/{len(sys.path)}.zip", "wb") as file:
        file.write(bundle)
    sys.path.append(path)
"""


@contextmanager
def _unstubbed(*paths):
    """Python starts with the real modules in place of these."""
    runtime = Compiler.runtime

    def with_pyscripts_imports(compiler):
        found = runtime(compiler)
        return found._replace(start_up=found.start_up + _PYSCRIPT_IMPORTS)

    with ExitStack() as stack:
        kept = {path: text for path, text in stubs.STUBS.items() if path not in paths}
        stack.enter_context(patch.dict(stubs.STUBS, kept, clear=True))
        if "pyscript/__init__.py" in paths:
            stack.enter_context(patch.object(Compiler, "runtime", with_pyscripts_imports))
        yield


@contextmanager
def _plain_zips():
    with tempfile.TemporaryDirectory() as folder:
        importer = Path(folder) / "bundles.py"
        importer.write_text(_ZIP_IMPORTER)
        with (
            patch.object(python, "IMPORTER", importer),
            patch.object(Compiler, "bundle", lambda _compiler, files: zipped(files)),
        ):
            yield


def _builds():
    # Pyodide's event loop is built on asyncio, so the two stand or fall together.
    together = ("asyncio/__init__.py", "pyodide/webloop.py")
    groups = [together, *((path,) for path in stubs.STUBS if path not in together)]
    changes = {", ".join(paths): _unstubbed(*paths) for paths in groups}
    changes["The importer"] = _plain_zips()
    changes["Hollow Jinja2"] = patch.object(templates, "jinja_sources", templates.whole_jinja)
    for name, change in changes.items():
        with change:
            yield name, build()


def _bytes(site):
    wanted = (data for path, data in site.items() if _FIRST_VISIT.fullmatch(path))
    return sum(len(gzip.compress(data)) for data in wanted)


def _work(lab, site):
    """Seconds for which the page's thread runs until Python has drawn home."""
    with lab.alone(site, "") as page:
        errors = []
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        visit(page)
        metrics = tools.send("Performance.getMetrics")["metrics"]
    # PyScript goes on after a failed import, which would pass for a quick one.
    assert not errors, errors
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def _wait(lab, site):
    """Milliseconds until Python has drawn home, over a phone's connection."""
    with lab.alone(site, "", PHONE_LINK) as page:
        visit(page)
        return page.evaluate("() => performance.now()")


def _fetched_in_turn(site):
    """The runtime is left to ask for its own files. boot.js still follows a small one."""
    folder = next(path for path in site if path.endswith("/app.zst")).removesuffix("app.zst")
    small = f'{{"icons/icon.svg": {len(site["icons/icon.svg"])}}}'
    index = re.sub(
        r"data-downloads='.*?'", f"data-downloads='{small}'", site["index.html"].decode()
    )
    return site | {"index.html": index.encode(), f"{folder}app.zst": site[f"{folder}first.zst"]}


def _saved(measure, lab, site, without, rounds):
    """The median share of the time that is saved, over pairs of starts."""
    return median(1 - measure(lab, site) / measure(lab, without) for _ in range(rounds))


def main():
    rounds, site = int(sys.argv[1]) if sys.argv[1:] else 9, build()
    print("| Change | Of a start | Of the bytes |\n|---|---|---|")
    with sync_playwright() as playwright:
        lab = Lab(playwright)
        for name, without in _builds():
            time, size = _saved(_work, lab, site, without, rounds), _bytes(site) / _bytes(without)
            print(f"| {name} | {time:.1%} | {1 - size:.1%} |", flush=True)
        time = _saved(_wait, lab, site, _fetched_in_turn(site), rounds)
        print(f"| Downloading all at once, at 10 Mbit/s | {time:.1%} | |")


if __name__ == "__main__":
    main()
