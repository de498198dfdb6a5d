"""A large set of whole numbers, held as the bits of one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any


@dataclass(frozen=True, repr=False)
class Numbers(Sequence[int]):
    bits: int

    @cached_property
    def _listed(self) -> tuple[int, ...]:
        return tuple(number for number, bit in enumerate(f"{self.bits:b}"[::-1]) if bit == "1")

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int) and number >= 0 and bool(self.bits >> number & 1)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __iter__(self) -> Iterator[int]:
        return iter(self._listed)

    def __getitem__(self, index: Any) -> Any:
        return self._listed[index]


def below(limit: int) -> int:
    """The bits of every number under a limit."""
    return (1 << limit) - 1


def sums(some: int, others: int) -> int:
    """The bits of every sum of one from each set. It is quickest with the smaller set second."""
    found = 0
    for number in Numbers(others):
        found |= some << number
    return found


def repeated_sums(some: int, limit: int) -> int:
    """The bits of every sum of any number of these, 0 included, under a limit."""
    found = 1
    for number in Numbers(some):
        if number in Numbers(found):
            continue
        while number < limit:
            found |= (found << number) & below(limit)
            number *= 2
    return found
