"""The user's cache folder.

An entry is named by what made it, so it is never stale, and is checked against its hash when it is
read, so damage costs only the time to make it again.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

_HASH_SIZE = hashlib.sha256().digest_size
_FOLDER_HASH = ".hash"


def folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "pubdice"


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:32]


def write(path: Path, data: bytes) -> None:
    """Write all or nothing, so that a reader or a second build never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def recall(kind: str, key: str) -> bytes | None:
    """None for an entry that is missing or damaged."""
    with suppress(OSError):
        stored = (folder() / kind / key).read_bytes()
        if hashlib.sha256(stored[_HASH_SIZE:]).digest() == stored[:_HASH_SIZE]:
            return stored[_HASH_SIZE:]
    return None


def remember(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    data = recall(kind, key)
    if data is None:
        data = make()
        with suppress(OSError):
            write(folder() / kind / key, hashlib.sha256(data).digest() + data)
    return data


def _hash_of(home: Path) -> str:
    files = sorted(path for path in home.rglob("*") if path.is_file() and path.name != _FOLDER_HASH)
    return digest(*(digest(str(path.relative_to(home)), path.read_bytes()) for path in files))


def _is_whole(home: Path) -> bool:
    try:
        return (home / _FOLDER_HASH).read_bytes() == _hash_of(home).encode()
    except OSError:
        return False


def remember_folder(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """As `remember`, for files that another program must find on the disk."""
    home = folder() / kind / key
    if _is_whole(home):
        return home
    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        draft = Path(scratch) / "new"
        draft.mkdir()
        fill(draft)
        (draft / _FOLDER_HASH).write_text(_hash_of(draft))
        try:
            if not _is_whole(home):
                shutil.rmtree(home, ignore_errors=True)
                draft.rename(home)
        except OSError:
            if not _is_whole(home):  # Otherwise another build got there first.
                raise
    return home
