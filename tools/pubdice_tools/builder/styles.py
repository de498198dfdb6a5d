"""Joins the site's CSS into one sheet of cascade layers, with the named layouts spelt out."""

import re
from pathlib import Path
from urllib.parse import quote

from pubdice.protocol import Refused
from pubdice_site.templating import PACKAGE

LAYERS = {
    "tokens": ("styles/tokens.css", "styles/larger_text.css"),
    "base": ("styles/base.css", "styles/controls.css"),
    "parts": ("widgets/*.css", "screens/*.css"),
    "games": ("games/*/*.css",),
    "access": ("styles/access.css",),
}
"""A later layer wins, whatever the selectors."""
_NAME = re.compile(r"\((--[\w-]+)\)")


def _spelt_out(condition: str, layouts: dict[str, str]) -> str:
    def meaning(name: re.Match[str]) -> str:
        if name[1] not in layouts:
            raise Refused(f"styles/layouts.css names no layout {name[1]}")
        return f"({layouts[name[1]]})"

    return _NAME.sub(meaning, condition)


def _layouts() -> dict[str, str]:
    layouts: dict[str, str] = {}
    source = (PACKAGE / "styles/layouts.css").read_text("utf-8")
    for name, condition in re.findall(r"(?m)^@custom-media (--[\w-]+)\s([^;]+);", source):
        layouts[name] = _spelt_out(condition, layouts)
    return layouts


def _art() -> str:
    """Each game's picture, in the sheet itself, so that home needs no more requests."""
    rules = []
    for path in sorted(PACKAGE.glob("games/*/card.svg")):
        drawing = (
            re.sub(r"\s+", " ", path.read_text("utf-8")).replace("> <", "><").replace('"', "'")
        )
        address = "data:image/svg+xml," + quote(drawing.strip(), safe=" <>=/:',()")
        rules.append(f'.game-{path.parent.name.replace("_", "-")} {{ --art: url("{address}"); }}\n')
    return "".join(rules)


def style_sheet() -> str:
    layouts = _layouts()

    def read(path: Path) -> str:
        source = path.read_text("utf-8")
        return re.sub(r"@container[^{]+", lambda query: _spelt_out(query[0], layouts), source)

    blocks = []
    for layer, patterns in LAYERS.items():
        paths = (path for pattern in patterns for path in sorted(PACKAGE.glob(pattern)))
        blocks.append(f"@layer {layer} {{\n{''.join(map(read, paths))}}}\n")
    return "".join(blocks) + _art()
