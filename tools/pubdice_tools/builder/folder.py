"""Writes the site to a folder, removing nothing but what an earlier build put there."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from pubdice.protocol import Refused
from pubdice_tools import cache

LIST = ".pubdice-files"
LAST = ("index.html", "sw.js")
"""These name the other files, so a folder that is being served gets them last."""


def earlier_files(out: Path) -> set[str]:
    """What an earlier build wrote in `out`. A folder that holds something else is refused."""
    if (out / LIST).is_file():
        return set((out / LIST).read_text("utf-8", "replace").splitlines())
    if out.exists() and not out.is_dir():
        raise Refused(f"{out} is a file; --out needs a folder")
    if out.exists() and any(out.iterdir()):
        raise Refused(f"{out} is not empty and holds no earlier build; choose another folder")
    return set()


def write(files: Mapping[str, bytes], out: Path) -> None:
    earlier = earlier_files(out)
    # Listed first, so that a build that is cut short can be run again.
    _list(out, earlier | files.keys())
    for name in sorted(files, key=LAST.__contains__):
        cache.write(out / name, files[name])
    for name in earlier - files.keys():
        _remove(out.resolve(), name)
    _list(out, files)


def _list(out: Path, names: Iterable[str]) -> None:
    cache.write(out / LIST, "".join(f"{name}\n" for name in sorted(names)).encode())


def _remove(out: Path, name: str) -> None:
    path = (out / name).resolve()
    if not (path.is_relative_to(out) and path.is_file()):
        return
    path.unlink()
    for parent in path.parents:
        if parent == out or any(parent.iterdir()):
            break
        parent.rmdir()
