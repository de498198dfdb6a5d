"""Advice that is given once."""

from pubdice_site.storage.store import Storage


def first_time(storage: Storage, advice: str) -> bool:
    """True once for each piece of advice."""
    key = f"told/{advice}"
    if storage.text(key) is not None:
        return False
    storage.write(key, True)
    return True
