"""Cuts the standard library, and the libraries beside it, to what the app can import."""

import re
from collections.abc import Iterable, Mapping
from encodings import normalize_encoding
from encodings.aliases import aliases

from pubdice_tools.builder.bytecode import Compiler

UNSEEN = (
    *("encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"),
    *("encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_32"),
    *("encodings.utf_16_be", "encodings.utf_16_le", "encodings.utf_32_be", "encodings.utf_32_le"),
    *("pyodide.ffi.wrappers", "pyscript"),
)
"""Modules that C or JavaScript asks for, or whose names are worked out as the app runs."""

UNREACHED = re.compile(
    r"""(
        _pydatetime | _pydecimal | _pylong | _pyrepl | argparse | calendar
        | concurrent\.(interpreters | futures\.(interpreter | process)) | csv | ctypes | decimal
        | difflib | doctest | email | encodings\._win_cp_codecs | fractions | getpass | gettext
        | gzip | http | importlib\.(metadata | readers | resources) | logging | multiprocessing
        | pdb | pickle | platform | py_compile | pydoc
        | pyodide\.(_nodesock_transport | console | http) | rlcompleter | shutil | statistics
        | subprocess | sysconfig | tarfile | tempfile | tracemalloc | unittest | urllib\.request
        | webbrowser | xml | zipfile
    )(\.|$)""",
    re.VERBOSE,
)
"""What libraries import only for features that the app has no use for.

An import in the app itself, or one that a library always makes, still brings these in.
"""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def codecs_named(source: str) -> set[str]:
    """The codec modules that the strings in a source file could name."""
    words = {normalize_encoding(w.lower()) for w in re.findall(r'"([A-Za-z][\w-]+)"', source)}
    return {f"encodings.{aliases.get(word, word)}" for word in words}


def cut(
    compiler: Compiler, sources: Mapping[str, str], wanted: Iterable[str], bare: bool = False
) -> dict[str, bytes]:
    """The bytecode, by source path, of the wanted modules and all that they import.

    `bare` leaves out what they import only inside functions, or can do without.
    """
    runtime = compiler.runtime()
    paths = {module_name(path): path for path in sources}
    waiting = sorted({*wanted, *runtime.start_up, *UNSEEN})
    kept: dict[str, bytes] = {}
    while waiting:
        name = waiting.pop()
        path = paths.get(name)
        if path is None or path in kept:
            continue
        module = compiler.compile(path, sources[path])
        kept[path] = module.pyc
        waiting.append(name.rpartition(".")[0])
        waiting += [
            other for other, sure in module.imports if sure or not (bare or UNREACHED.match(other))
        ]
    built_in = {*runtime.frozen, "importlib._bootstrap", "importlib._bootstrap_external"}
    return {path: pyc for path, pyc in kept.items() if module_name(path) not in built_in}
