"""Reads a table file: columns of numbers, each a type code, a length and little-endian items."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

CERTAIN = 65535
"""A chance of 1, in a column of 16-bit chances."""


@lru_cache(maxsize=4)
def columns(data: bytes) -> tuple[Sequence[Any], ...]:
    found = []
    at = 0
    while at < len(data):
        column = array(chr(data[at]))
        end = at + 5 + column.itemsize * int.from_bytes(data[at + 1 : at + 5], "little")
        if end > len(data):
            raise ValueError("A table file is cut short.")
        column.frombytes(data[at + 5 : end])
        found.append(column)
        at = end
    return tuple(found)
