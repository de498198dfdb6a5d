"""Small modules that take the place of those that are imported at every start and never used."""

import zipfile

from pubdice_tools.builder import vendor

HOLLOW = """
def _left_out(*args, **kwargs):
    raise RuntimeError(f"{__name__} is not shipped: see builder/stubs.py")

def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return _left_out
"""
"""Any name can be imported from this, and calling it is an error that says why."""

_NO_COLOURS = """
class _Plain(str):
    def __getattr__(self, name):
        return self

def get_theme(**options):
    return _Plain()

def can_colorize(**options):
    return False
"""

STUBS = {
    # The app awaits nothing: JavaScript calls it, and it answers.
    "asyncio/__init__.py": HOLLOW,
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    # It speaks to the page through `js` alone.
    "pyscript/__init__.py": HOLLOW,
    # It has no terminal.
    "_colorize.py": _NO_COLOURS,
}


def standard_sources() -> dict[str, str]:
    """Pyodide's standard library by path, with the stubs in their places."""
    with zipfile.ZipFile(vendor.packages() / "pyodide/python_stdlib.zip") as archive:
        sources = {n: archive.read(n).decode() for n in archive.namelist() if n.endswith(".py")}
    return sources | STUBS
