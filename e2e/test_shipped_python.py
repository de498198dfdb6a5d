"""The app on the Python that ships, so that a module cut by mistake fails here."""

import gzip
import re
import subprocess
from pathlib import Path

from pubdice_tools.builder import library, vendor

HERE = Path(__file__).parent


def test_every_module_game_and_screen_runs_on_the_cut_library(site, tmp_path):
    (packed,) = site.glob("runtime-*/stdlib.gzip")
    standard_library = tmp_path / "stdlib.zip"
    standard_library.write_bytes(gzip.decompress(packed.read_bytes()))
    (app,) = site.glob("app-*")
    loader = vendor.packages() / "pyodide/pyodide.mjs"
    arguments = (loader, standard_library, app, HERE.parent, HERE / "shipped_checks.py")
    done = subprocess.run(
        [vendor.node(), HERE / "in_pyodide.mjs", *arguments], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert int(re.search(r"plays: (\d+)", done.stdout)[1]) > 1000
    unfound = set(done.stdout.partition("unfound:")[2].split())
    assert "markupsafe._speedups" in unfound, "failed imports went unseen"
    assert not unfound & set(map(library.module_name, library.standard_sources()))
