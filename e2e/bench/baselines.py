"""What the app is measured against."""

import json

from pubdice_tools.builder import python, vendor

# Named as the app's own folder is, so that the server lets browsers cache it just as long.
_RUNTIME = "runtime-0/"
_STOCK = f"""<!doctype html><meta charset="utf-8"><title>Stock</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{_RUNTIME}core.css">
<script type="module" src="{_RUNTIME}core.js"></script>
<body><script type="py" config='{{"interpreter": "./{_RUNTIME}pyodide.mjs"}}'>
from pyscript import display
display("One line")
</script>"""
_PLAIN = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Plain</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><link rel="stylesheet" href="%s"><div id="app"></div>
<script>
const screens = %s;
const next = () => { app.innerHTML = screens.shift() };
next();
addEventListener("click", (event) => { event.preventDefault(); next() });
</script>"""


def stock():
    """The same PyScript and Pyodide, untouched and self-hosted, printing one line."""
    folders = (vendor.packages() / "pyodide", vendor.packages() / "@pyscript/core/dist")
    files = {_RUNTIME + n: data for f in folders for n, data in python.files_under(f).items()}
    return {**files, "index.html": _STOCK.encode()}


def plain(site, screens):
    """A page in the app's styles that swaps in the next ready-made screen on each tap."""
    style = next(path for path in site if path.endswith("style.css"))
    page = _PLAIN % (style, json.dumps(screens).replace("</", "<\\/"))
    return {**site, "index.html": page.encode()}
