"""The user's cache folder. Entries are named by what made them, so none is ever stale."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4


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


def remember(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    path = folder() / kind / key
    try:
        return path.read_bytes()
    except FileNotFoundError:
        data = make()
        write(path, data)
        return data
