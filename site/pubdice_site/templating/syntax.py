"""How template sources are read. Only the build and the tests need this."""

import re
from io import StringIO
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import InternationalizationExtension


def _with_braces(message: str) -> str:
    return re.sub(r"%\((\w+)\)s", r"{\1}", message).replace("%%", "%")


class _LeanCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("from pubdice_site.language.markup import as_html as escape")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """Each piece that is yielded passes through every enclosing template, so join them."""
        if frame.buffer is not None or frame.require_output_check:
            super().visit_Output(node, frame)
            return
        joined = frame.copy()
        self.buffer(joined)
        super().visit_Output(node, joined)
        self.writeline(f"yield concat({joined.buffer})")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja2 asks at every call whether the function wants its context. None here does."""
        self.visit(node.node, frame)
        arguments = StringIO()
        stream, self.stream = self.stream, arguments
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.stream = stream
        self.write(f"({arguments.getvalue().removeprefix(', ')})")


class Syntax(InternationalizationExtension):
    """Jinja2's `{% trans %}`, with the `{name}` placeholders that Python's messages have."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.code_generator_class = _LeanCode
        vars(environment)["newstyle_gettext"] = True
        environment.policies["ext.i18n.trimmed"] = True

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # A message ends with its line break, as an expression does, or two would run together.
        source = source.replace("{% endtrans %}", "{% endtrans +%}")
        # Indentation is for the reader, and would double the size of every frame.
        return re.sub(r"(?m)^[ \t]+", "", source)

    def _make_node(self, singular: str, plural: str | None, *rest: Any) -> nodes.Output:
        return super()._make_node(_with_braces(singular), plural and _with_braces(plural), *rest)
