"""Renders the templates. The build compiles them, so the browser parses none."""

from collections.abc import Mapping, MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from pubdice_site.language import amounts, formats, markup

PACKAGE = Path(__file__).parents[1]
TEMPLATE_FOLDERS = ("screens", "games", "widgets")
COMPILED = "compiled"
"""The folder of the package, in a built site, that holds the compiled templates."""


def _classes(wanted: Mapping[str, object]) -> str:
    return " ".join(name for name, applies in wanted.items() if applies)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every render copies these, which is slow for the chain of maps that Jinja2 would give."""
        return {**self.globals, **(d or {})}


@cache
def environment() -> Environment:
    # Inside the browser's bundle there are no sources, and nothing to read them with.
    from_source = (PACKAGE / TEMPLATE_FOLDERS[0] / "page.html").is_file()
    found = _Environment(
        loader=FileSystemLoader(PACKAGE) if from_source else ModuleLoader(PACKAGE / COMPILED),
        extensions=[f"{__name__}.syntax.Syntax"] if from_source else [],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    found.globals.update(
        _=markup.gettext,
        gettext=markup.gettext,
        ngettext=markup.ngettext,
        pgettext=markup.pgettext,
        amounts=amounts,
    )
    found.filters.update({name: getattr(formats, name) for name in formats.__all__})
    found.filters["classes"] = _classes
    return found


def render(template: str, /, **variables: Any) -> str:
    return environment().get_template(template).render(variables)
