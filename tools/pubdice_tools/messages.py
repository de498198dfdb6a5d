"""Finds all that players read, and writes a gettext template: python -m pubdice_tools.messages"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po
from jinja2.ext import extract_from_ast

import pubdice
from pubdice_site.templating import PACKAGE, environment

KEYWORDS: dict[str, Any] = {
    "_": None,
    "gettext": None,
    "lazy": None,
    "lazy_pgettext": ((1, "c"), 2),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Refused": None,
    "counted": (1, 2),
}
ENGINE = Path(pubdice.__path__[0])
ENGLISH_ONLY = (ENGINE / "notation.py", ENGINE / "records.py", ENGINE / "front_door.py")
"""The record notation is English, and so is what is said about it."""


def _from_template(file: IO[bytes], keywords: Any, *_tags: Any, **_options: Any) -> Iterator[Any]:
    tree = environment().parse(file.read().decode(), file.name)
    for line, function, message in extract_from_ast(tree, tuple(keywords)):
        yield line, function, message, []


METHODS: dict[str, Any] = {
    ".py": "python",
    ".js": "javascript",
    **dict.fromkeys((".html", ".svg", ".webmanifest"), _from_template),
}


def messages_in(path: Path) -> list[Any]:
    if path.suffix not in METHODS or path in ENGLISH_ONLY:
        return []
    return extract_from_file(METHODS[path.suffix], path, KEYWORDS, ["Translators:"])


def extract() -> Catalog:
    catalog = Catalog(project="Pub Dice", charset="utf-8")
    for package in (ENGINE, PACKAGE):
        for path in sorted(package.rglob("*")):
            where = path.relative_to(package.parent).as_posix()
            for line, message, comments, context in messages_in(path):
                catalog.add(message, None, [(where, line)], auto_comments=comments, context=context)
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract(), width=100)
