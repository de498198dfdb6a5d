"""Runs inside Pyodide, and imports from bundles: files by path, marshalled and squeezed as one.

Python's own importer for zips reads and unmarshals each module twice. This one is in place before
most of the standard library can be imported, so it uses only what is built in.
"""

import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

ROOT = "/bundled"
PYC_HEADER = 16
_zstd = __import__("_zstd")
_Spec = __import__("_frozen_importlib").ModuleSpec
_files: dict[str, bytes] = {}


def add(bundle: bytes) -> None:
    files = marshal.loads(_zstd.ZstdDecompressor().decompress(bundle))
    _files.update({f"{ROOT}/{path}": data for path, data in files.items()})


def paths() -> list[str]:
    return [path.removeprefix(f"{ROOT}/") for path in _files]


class Importer:
    def find_spec(self, name: str, path: "Any" = None, target: object = None) -> "Any":
        for folder in path or (ROOT,):
            stem = f"{folder}/{name.rpartition('.')[2]}"
            for file, inside in ((f"{stem}/__init__.pyc", [stem]), (f"{stem}.pyc", None)):
                if file in _files:
                    spec = _Spec(name, self, origin=file)
                    spec.has_location = True
                    spec.submodule_search_locations = inside
                    return spec
        return None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        code = memoryview(_files[module.__file__ or ""])[PYC_HEADER:]
        exec(marshal.loads(code), vars(module))

    def get_data(self, path: str) -> bytes:
        if path not in _files:
            raise FileNotFoundError(path)
        return _files[path]


def install(standard_library: bytes) -> None:
    add(standard_library)
    # After what is built in or frozen, and before the search of sys.path.
    sys.meta_path.insert(2, Importer())
