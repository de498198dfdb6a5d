"""The template environment. The build compiles the templates, so the browser parses none."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined

PACKAGE = Path(__file__).parent
TEMPLATE_FOLDERS = ("screens", "games", "widgets")
COMPILED = "compiled"
"""The folder of this package, in a built site, that holds `compile_templates`' modules."""


def _loader() -> BaseLoader:
    # Inside the browser's zip there is no such folder, only the compiled modules.
    if (PACKAGE / TEMPLATE_FOLDERS[0]).is_dir():
        return FileSystemLoader(PACKAGE)
    return ModuleLoader(PACKAGE / COMPILED)


@cache
def environment() -> Environment:
    return Environment(
        loader=_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render(template: str, /, **variables: Any) -> str:
    return environment().get_template(template).render(variables)
