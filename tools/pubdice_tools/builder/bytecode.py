"""Bytecode for the browser's Python, written by Pyodide under Node and cached file by file."""

import io
import json
import marshal
import subprocess
import tempfile
import zipfile
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pubdice.protocol import Refused
from pubdice_tools import cache
from pubdice_tools.builder import vendor
from pubdice_tools.builder.stubs import STUBS, standard_sources

SCRIPT = Path(__file__).with_name("compiler.mjs")
WORKER = Path(__file__).with_name("compiler_worker.py")


class Module(NamedTuple):
    pyc: bytes
    imports: list[tuple[str, bool]]
    """Each name it imports, and whether it always does."""


class Runtime(NamedTuple):
    start_up: list[str]
    """The modules that Pyodide imports as it starts."""
    frozen: list[str]
    """The modules that are built into the interpreter."""


class Compiler:
    """Starts Node only when the cache lacks an answer."""

    def __init__(self) -> None:
        self._packages = vendor.packages()
        self._key = cache.digest(
            self._packages.parent.name,
            SCRIPT.read_bytes(),
            WORKER.read_bytes(),
        )
        self._library_key = cache.digest(self._key, json.dumps(STUBS))
        self._scratch = tempfile.TemporaryDirectory()
        self._compiled: dict[tuple[str, str], Module] = {}
        self._node: subprocess.Popen[bytes] | None = None

    def close(self) -> None:
        if self._node:
            self._node.kill()
            self._node.communicate()
        self._scratch.cleanup()

    def runtime(self) -> Runtime:
        return Runtime(**self._ask(library=self._library_key))

    def compile(self, path: str, source: str) -> Module:
        """Without its docstrings and assertions, or the types of the app's functions."""
        if (path, source) not in self._compiled:
            answer = self._ask(path=path, source=source)
            if "error" in answer:
                raise Refused(f"{path} does not compile: {answer['error']}")
            self._compiled[path, source] = Module(b64decode(answer["pyc"]), answer["imports"])
        return self._compiled[path, source]

    def bundle(self, files: Mapping[str, bytes]) -> bytes:
        """For bundles.py. The browser's Python has Zstandard, and the build's may not."""
        # Later versions of the format do not always give the same bytes for the same files.
        archive = marshal.dumps(dict(sorted(files.items())), 2)
        return b64decode(self._ask(archive=b64encode(archive).decode())["squeezed"])

    def start_from(self, library: bytes) -> None:
        """Keep a compiled standard library, on which the next build's Pyodide starts sooner."""
        cache.remember("library", self._library_key, lambda: library)

    def _ask(self, **request: object) -> Any:
        line = json.dumps(request).encode() + b"\n"
        key = cache.digest(self._key, line)
        return json.loads(cache.remember("bytecode", key, lambda: self._exchange(line)))

    def _exchange(self, line: bytes) -> bytes:
        if not self._node:
            library = Path(self._scratch.name) / "library.zip"
            library.write_bytes(cache.recall("library", self._library_key) or _library_as_source())
            command: list[str | Path] = [vendor.node(), SCRIPT, self._packages, WORKER, library]
            self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._node.stdin and self._node.stdout
        self._node.stdin.write(line)
        self._node.stdin.flush()
        answer = self._node.stdout.readline()
        if not (answer.startswith(b"{") and answer.endswith(b"}\n")):
            raise Refused("Pyodide stopped under Node")
        return answer


def _library_as_source() -> bytes:
    return zipped({path: text.encode() for path, text in standard_sources().items()})


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, so an unchanged zip is not downloaded again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
