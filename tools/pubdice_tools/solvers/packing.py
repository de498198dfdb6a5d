"""Writes the table files that `pubdice.advice.tablefile` reads."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pubdice.advice.tablefile import CERTAIN

Array = NDArray[Any]


def column(code: str, values: ArrayLike) -> bytes:
    """`code` is a type code that means the same to `array` and numpy: B, H, I, f or d."""
    items = np.asarray(values).astype(f"<{code}")
    return code.encode() + items.size.to_bytes(4, "little") + items.tobytes()


def chances(values: ArrayLike) -> bytes:
    return column("H", np.rint(np.clip(values, 0, 1) * CERTAIN))
