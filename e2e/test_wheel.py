"""The commands work from an installed wheel, with no checkout in reach."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from e2e import yacht_taps as yacht
from e2e.driving import visit
from pubdice_tools.builder.python import files_under

CHECKOUT = Path(__file__).parents[1]


def test_build_and_serve_from_a_wheel(tmp_path, site_files, new_page):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, cwd=tmp_path):
        subprocess.run(command, cwd=cwd, env=environment, check=True)

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=CHECKOUT)
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin/python")
    run(*pip, "install", "-q", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # Borrow Jinja2 and numpy. A folder named in a .pth file brings no editable install with it.
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    run(home / "bin/pubdice", "build", "--out", "site")
    built = files_under(tmp_path / "site")
    assert built.keys() == site_files.keys() and built["sw.js"] == site_files["sw.js"]

    command = (home / "bin/pubdice", "serve", "--port", "0")
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            page = new_page(base_url=re.search(r"http://127\S+", server.stdout.readline())[0])
            visit(page)
            yacht.start(page)
            yacht.roll(page)
        finally:
            server.terminate()
